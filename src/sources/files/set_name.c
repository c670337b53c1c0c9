#include "sources/files/set_name.h"

#include <ctype.h>

#include "base/memory.h"

/* In these patterns `9` is any digit, and `~` any separator. Each list ends with NULL. */
typedef const char *const patterns[];

/* A JVM keeps at most 1,000 files, so a longer number is a pid, and another JVM's. */
static patterns numbers = {".9", ".99", ".999", NULL};
static patterns any_numbers = {"~9", "~99", "~999", NULL};
/* Ten digits are a day with its hour, or the seconds since 1970. */
static patterns days = {"~99999999", "~9999~99~99", "~99~99~9999", "~9999999999", NULL};
static patterns times = {"~99", "-99-99", "~999999", "-99-99-99", "~9999999999", NULL};
/* These do not prove rotation: a JVM's `%t` and start scripts write them too, and some could end in
 * a pid. */
static patterns ambiguous_times = {"~99~99~99", "T99~99~99", "~99~99~99~999", "~99~99",   "~9999",
                                   "T999999",   "999999",    "9999",          "99999999", NULL};
static patterns ambiguous_dates = {"~9999~99", "~202999", "~9999999999999", NULL};

static bool matches(char c, char pattern) {
    return pattern == '9'   ? jl_is_digit(c)
           : pattern == '~' ? c == '.' || c == '-' || c == '_' || c == ':'
                            : c == pattern;
}

/* Takes off an ending, unless that is the whole of the file's name. */
static bool drop(jl_text *name, const char *pattern) {
    size_t length = strlen(pattern);
    if (name->length <= length)
        return false;
    const char *ending = jl_text_end(*name) - length;
    bool found = ending[-1] != '/';
    for (size_t i = 0; found && i < length; i++)
        found = matches(ending[i], pattern[i]);
    name->length -= found ? length : 0;
    return found;
}

static bool drop_any(jl_text *name, patterns endings) {
    while (*endings && !drop(name, *endings))
        endings++;
    return *endings;
}

/* Takes off one of `endings` together with the day before it. */
static bool drop_day_and(jl_text *name, patterns endings) {
    for (; *endings; endings++) {
        jl_text rest = *name;
        if (drop(&rest, *endings) && drop_any(&rest, days)) {
            *name = rest;
            return true;
        }
    }
    return false;
}

static bool drop_date(jl_text *name) {
    return drop_day_and(name, times) || drop_any(name, days);
}

static bool drop_ambiguous_date(jl_text *name) {
    return drop_day_and(name, ambiguous_times) || drop_date(name) ||
           drop_any(name, ambiguous_dates);
}

/* `gc.10.0.0.2` is a host's log, and not a part of `gc.10.0.0`. */
static bool ends_in_address(jl_text name) {
    int count = 0;
    while (drop_any(&name, any_numbers))
        count++;
    size_t digits = 0;
    while (digits < name.length && jl_is_digit(name.at[name.length - 1 - digits]))
        digits++;
    bool begins_name = digits == name.length || name.at[name.length - 1 - digits] == '/';
    return digits ? count == 3 && digits <= 3 && begins_name : count == 4;
}

static bool drop_number(jl_text *name, patterns forms) {
    return !ends_in_address(*name) && drop_any(name, forms);
}

/* Takes off an extension such as `.log`, and returns it. */
static jl_text drop_extension(jl_text *name) {
    size_t letters = 0;
    while (letters < name->length && isalpha((unsigned char)name->at[name->length - 1 - letters]))
        letters++;
    jl_text stem = {name->at, name->length - letters};
    const char *end = jl_text_end(*name);
    if (letters && drop(&stem, "."))
        *name = stem;
    return jl_text_between(jl_text_end(*name), end);
}

static char *joined(jl_text stem, jl_text extension) {
    jl_buffer name = {0};
    jl_buffer_add(&name, stem);
    jl_buffer_add(&name, extension);
    jl_buffer_putc(&name, '\0');
    return name.bytes;
}

size_t uncompressed_name_length(const char *name) {
    static patterns compressors = {".gz", ".zst", ".xz", ".bz2", ".lz4", NULL};
    jl_text text = jl_text_of(name);
    drop_any(&text, compressors);
    return text.length;
}

size_t set_name_length(const char *name) {
    jl_text text = {name, uncompressed_name_length(name)};
    drop(&text, ".current");
    if (!drop_number(&text, numbers))
        drop_date(&text);
    return text.length;
}

char *possible_set_name(const char *name, bool *like_instance) {
    static patterns copies = {".old", ".bak", NULL};
    jl_text stem = jl_text_of(name);
    *like_instance = false;
    if (drop_any(&stem, copies)) {
        char *original = jl_duplicate(stem);
        original[set_name_length(original)] = '\0';
        return original;
    }
    jl_text extension = drop_extension(&stem);
    if (drop_ambiguous_date(&stem))
        return joined(stem, extension);
    if (!drop_number(&stem, any_numbers))
        return NULL;
    /* Logback and Log4j number the files of each day. */
    bool dotted = *jl_text_end(stem) == '.';
    *like_instance = !drop_ambiguous_date(&stem) && !dotted;
    return joined(stem, extension);
}

char *set_name_of(const char *path) {
    jl_text set = {path, set_name_length(path)};
    jl_text stem = set;
    jl_text extension = drop_extension(&stem);
    /* In `gc.7.log.0`, rotation added the last number, so the other is the JVM's own. */
    if (set.length == uncompressed_name_length(path) && drop_number(&stem, numbers))
        return joined(stem, extension);
    return jl_duplicate(set);
}
