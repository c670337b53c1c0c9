#include "sources/follow/pattern.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"

#define SEQUENCE "([0-9]{3,})"

/* HotSpot's and OpenJ9's. A longer one comes before any that it begins with. */
static const struct {
    const char *text, *regex;
} placeholders[] = {
    {"%seq", SEQUENCE},
    {"%pid", "[0-9]+"},
    {"%p", "[pid]{0,3}[0-9]+"}, /* JDK 8 writes `pid4127`. */
    {"%tick", "[0-9]+"},
    {"%t", "[0-9]{4}-[0-9]{2}-[0-9]{2}_[0-9]{2}-[0-9]{2}-[0-9]{2}"},
    {"%hn", ".+"},
    {"%uid", ".+"},
    {"%Y", "[0-9]{4}"},
    {"%y", "[0-9]{2}"},
    {"%m", "[0-9]{2}"},
    {"%d", "[0-9]{2}"},
    {"%H", "[0-9]{2}"},
    {"%M", "[0-9]{2}"},
    {"%S", "[0-9]{2}"},
};

static bool add_placeholder(jl_text *rest, jl_buffer *regex, pattern_part *part) {
    for (size_t i = 0; i < JL_COUNT(placeholders); i++) {
        if (jl_text_skip(rest, placeholders[i].text)) {
            jl_buffer_puts(regex, placeholders[i].regex);
            part->sequence |= strcmp(placeholders[i].regex, SEQUENCE) == 0;
            return true;
        }
    }
    return false;
}

static bool add_wildcard(jl_text *rest, jl_buffer *regex) {
    const char *end = rest->length > 2 ? memchr(rest->at + 2, ']', rest->length - 2) : NULL;
    if (jl_text_skip(rest, "*")) {
        jl_buffer_puts(regex, ".*");
    } else if (jl_text_skip(rest, "?")) {
        jl_buffer_putc(regex, '.');
    } else if (end && jl_text_skip(rest, "[")) {
        /* A class such as `[:digit:]` has a bracket of its own. */
        end += end[-1] == ':' && end + 1 < jl_text_end(*rest) && end[1] == ']';
        jl_buffer_puts(regex, jl_text_skip(rest, "!") ? "[^" : "[");
        jl_buffer_add(regex, jl_text_between(rest->at, end + 1));
        *rest = jl_text_between(end + 1, jl_text_end(*rest));
    } else {
        return false;
    }
    return true;
}

static void compile(pattern_part *part) {
    jl_buffer regex = {0};
    bool glob = false;
    jl_buffer_putc(&regex, '^');
    for (jl_text rest = jl_text_of(part->text); rest.length;) {
        if (add_placeholder(&rest, &regex, part)) {
            part->from_jvm = true;
        } else if (add_wildcard(&rest, &regex)) {
            glob = true;
        } else {
            if (strchr("\\.[^$+(){|", rest.at[0]))
                jl_buffer_putc(&regex, '\\');
            jl_buffer_putc(&regex, rest.at[0]);
            rest = jl_text_after(rest, 1);
        }
    }
    jl_buffer_printf(&regex, "$");
    part->wild = (glob || part->from_jvm) && regcomp(&part->regex, regex.bytes, REG_EXTENDED) == 0;
    part->from_jvm &= part->wild && (!glob || part->sequence);
    jl_buffer_free(&regex);
}

void pattern_open(pattern *pattern, const char *text) {
    *pattern = (struct pattern){.text = text};
    for (jl_text rest = jl_text_of(text); rest.length;) {
        jl_text name = jl_text_split(&rest, '/');
        if (!name.length)
            continue;
        pattern->parts = jl_reallocate(pattern->parts, (pattern->count + 1) * sizeof(pattern_part));
        pattern->parts[pattern->count++] = (pattern_part){.text = jl_duplicate(name)};
    }
    const char *end = text;
    for (size_t i = 0; i < pattern->count; i++) {
        end += strspn(end, "/") + strlen(pattern->parts[i].text);
        char *path = jl_duplicate(jl_text_between(text, end));
        struct stat status;
        if (lstat(path, &status) != 0)
            compile(&pattern->parts[i]);
        free(path);
    }
}

void pattern_close(pattern *pattern) {
    for (size_t i = 0; i < pattern->count; i++) {
        if (pattern->parts[i].wild)
            regfree(&pattern->parts[i].regex);
        free(pattern->parts[i].text);
    }
    free(pattern->parts);
}

/* As in a shell, a wildcard does not match a leading dot. */
bool part_matches(const pattern_part *part, const char *name) {
    return strcmp(part->text, name) == 0 || (part->wild && (*name != '.' || *part->text == '.') &&
                                             regexec(&part->regex, name, 0, NULL, 0) == 0);
}

char *part_log_name(const pattern_part *part, const char *name) {
    regmatch_t groups[2];
    jl_buffer log = {0};
    if (part->sequence && regexec(&part->regex, name, JL_COUNT(groups), groups, 0) == 0)
        jl_buffer_printf(&log, "%.*s%%seq%s", (int)groups[1].rm_so, name, name + groups[1].rm_eo);
    else
        jl_buffer_printf(&log, "%s", name);
    return log.bytes;
}

bool pattern_is_plain(const pattern *pattern) {
    bool wild = false;
    for (size_t i = 0; i < pattern->count; i++)
        wild |= pattern->parts[i].wild;
    return !wild;
}
