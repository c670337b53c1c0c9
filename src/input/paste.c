#include "input/paste.h"

#include "input/prefixes.h"

enum { NARROWEST_WRAP = 70, LONGEST_WORD = 45 };

static bool shows_escapes(jl_text line) {
    for (jl_text rest = line; rest.length;) {
        jl_text before = jl_text_split(&rest, '&');
        if (jl_text_starts(rest, "gt;") && jl_text_ends(before, "-") && rest.length > 3 &&
            jl_is_digit(rest.at[3]) && before.length > 1 &&
            strchr("0123456789KMGB)", before.at[before.length - 2]))
            return true;
        if ((jl_text_ends(before, "] Safepoint ") && rest.length) ||
            jl_text_starts(rest, "lt;total&gt;"))
            return true;
    }
    return false;
}

#define NO_BREAK_SPACE "\xC2\xA0"

static bool may_be_jvms(jl_text line) {
    return line.length && (line.at[0] == ' ' || jl_text_starts(line, NO_BREAK_SPACE) ||
                           line.at[0] == '[' || jl_starts_like_jvm(line));
}

/* HTML keeps a run of blanks by mixing no-break spaces into it. */
static bool has_padding(jl_text line) {
    for (; line.length; line = jl_text_after(line, 1))
        if (jl_text_starts(line, NO_BREAK_SPACE " ") || jl_text_starts(line, " " NO_BREAK_SPACE) ||
            jl_text_starts(line, NO_BREAK_SPACE NO_BREAK_SPACE))
            return true;
    return false;
}

jl_text jl_paste_unescape(jl_paste *paste, jl_text line) {
    static const struct {
        const char *text;
        char character;
    } escapes[] = {{NO_BREAK_SPACE, ' '}, {"&gt;", '>'},    {"&lt;", '<'},
                   {"&amp;", '&'},        {"&quot;", '"'},  {"&#34;", '"'},
                   {"&#39;", '\''},       {"&#x27;", '\''}, {"&nbsp;", ' '}};
    paste->escaped |= shows_escapes(line);
    if (!paste->escaped && !may_be_jvms(line) && !has_padding(line))
        return line;
    size_t count = paste->escaped ? JL_COUNT(escapes) : 1;
    jl_buffer_assign(&paste->unescaped, JL_NO_TEXT);
    while (line.length) {
        size_t i = line.at[0] == '&' || line.at[0] == NO_BREAK_SPACE[0] ? 0 : count;
        while (i < count && !jl_text_starts(line, escapes[i].text))
            i++;
        jl_buffer_putc(&paste->unescaped, (char)(i < count ? escapes[i].character : line.at[0]));
        line = jl_text_after(line, i < count ? strlen(escapes[i].text) : 1);
    }
    return jl_buffer_text(&paste->unescaped);
}

jl_text jl_paste_outdent(jl_paste *paste, jl_text line) {
    size_t indent = jl_text_indent(line);
    jl_text text = jl_text_after(line, indent);
    if ((!paste->begun || indent < paste->indent) && jl_starts_like_jvm(text) &&
        !jl_text_starts(text, "[GC Worker") && !jl_text_starts(text, "[GC nanoseconds")) {
        paste->begun = true;
        /* The JVM itself puts one blank before some stamps. */
        paste->indent = indent > 1 || line.at[0] == '\t' ? indent : 0;
    }
    return indent < paste->indent ? line : jl_text_after(line, paste->indent);
}

size_t jl_paste_closing_tag(jl_text line) {
    static const char *const tags[] = {"{code}", "{noformat}", "{quote}", "```"};
    for (size_t i = 0; i < JL_COUNT(tags); i++)
        if (jl_text_ends(line, tags[i]) && may_be_jvms(line))
            return strlen(tags[i]);
    return 0;
}

static jl_text last_word(jl_text text) {
    const char *at = jl_text_end(text);
    while (at > text.at && at[-1] != ' ')
        at--;
    return jl_text_between(at, jl_text_end(text));
}

static bool is_left_open(jl_text text, char open, char close) {
    long depth = 0;
    for (size_t i = 0; i < text.length; i++)
        depth += (text.at[i] == open) - (text.at[i] == close);
    return depth > 0;
}

/* Only the wording of GC and safepoint lines is known well enough to say that one stops short. */
static bool has_other_tags(jl_text line) {
    static const char *const own[] = {"gc",   "safepoint", "trace", "debug",
                                      "info", "warning",   "error"};
    jl_text last = JL_NO_TEXT;
    while (jl_text_starts(line, "["))
        last = jl_text_after(jl_text_split(&line, ']'), 1);
    for (size_t i = 0; i < JL_COUNT(own); i++)
        if (jl_text_starts(last, own[i]))
            return false;
    return last.length && last.at[0] >= 'a';
}

bool jl_may_be_wrapped_short(jl_text line, size_t piece_length) {
    if (piece_length + LONGEST_WORD < NARROWEST_WRAP || has_other_tags(line))
        return false;
    jl_text text = jl_text_trim(line);
    jl_text word = last_word(text);
    /* These end a record, which must not be held back. */
    bool whole = (jl_text_ends(word, "]") && !jl_text_starts(line, "[2")) ||
                 (jl_is_digit(word.at[0]) && jl_text_ends(word, "s")) ||
                 jl_text_starts(word, "Real=") || jl_text_is(word, "ns") ||
                 jl_text_is(word, "seconds") || jl_text_is(word, "total");
    return !whole && (jl_starts_like_jvm(line) || (line.at[0] == ' ' && text.at[0] == '[') ||
                      (line.at[0] == ':' && memchr(line.at, '>', line.length)) ||
                      (line.at[0] == ' ' && is_left_open(text, '[', ')')));
}

static bool is_figure(jl_text word) {
    for (size_t i = 0; i < word.length; i++)
        if (!strchr("0123456789.,KMGB%()->]msnu", word.at[i]))
            return false;
    return word.length && jl_is_digit(word.at[0]);
}

/* Words from the middle of a JVM's long lines. */
static bool is_inner_word(jl_text word) {
    static const char *const words[] = {
        "secs",       "seconds",    "seconds,",  "ms]",    "ms,",         "ns",         "ns,",
        "refs,",      "Avg:",       "Max:",      "Diff:",  "Sum:",        "Min:",       "Workers:",
        "Heap:",      "Survivors:", "NonClass:", "Class:", "Eden:",       "From:",      "Time",
        "since",      "last:",      "Reaching",  "At",     "Leaving",     "safepoint:", "Cleanup:",
        "Total:",     "Threads:",   "runnable,", "total",  "application", "threads",    "were",
        "stopped:",   "Stopping",   "took:",     "which",  "Perm",        "GC",         "Weak",
        "Reference,",
    };
    for (size_t i = 0; i < JL_COUNT(words); i++)
        if (jl_text_is(word, words[i]))
            return true;
    return memchr(word.at, '=', word.length) &&
           (jl_text_starts(word, "user=") || jl_text_starts(word, "sys=") ||
            jl_text_starts(word, "real=") || jl_text_starts(word, "User=") ||
            jl_text_starts(word, "Sys=") || jl_text_starts(word, "Real="));
}

/* An application's line tends to start with a level or a date, or to have a bracketed part. */
static bool looks_like_a_log_line(jl_text first_word, jl_text line) {
    size_t capitals = 0;
    while (capitals < first_word.length && first_word.at[capitals] >= 'A' &&
           first_word.at[capitals] <= 'Z')
        capitals++;
    return capitals >= 4 || memchr(line.at, '[', line.length) ||
           (jl_is_digit(first_word.at[0]) && memchr(line.at, ':', line.length) &&
            !is_figure(first_word));
}

bool jl_is_rest_of(jl_text line, size_t piece_length, jl_text next, size_t width) {
    jl_text rest = next;
    jl_text word = jl_text_split(&rest, ' ');
    size_t with_word = piece_length + 1 + word.length;
    /* A wrapped word is one that would not have fitted. */
    if (!word.length || with_word < width || with_word <= NARROWEST_WRAP ||
        width > JL_WIDEST_WRAP || (jl_starts_like_jvm(next) && !jl_text_starts(next, "GC(")))
        return false;
    jl_text text = jl_text_trim(line);
    char last = text.at[text.length - 1];
    if (is_inner_word(word) || is_left_open(text, '(', ')') || jl_text_starts(word, "secs]") ||
        (is_left_open(text, '[', ']') && (jl_is_digit(last) || strchr(",:", last))) ||
        (is_figure(word) && strchr(",:", last)))
        return true;
    /* Unified lines end nowhere else, and with long decorators can be cut at any word. */
    bool unified = line.at[0] == '[' && (jl_is_digit(line.at[1]) || line.at[1] >= 'a');
    if (!unified || jl_text_starts(next, "GC("))
        return unified && last == ']';
    if (looks_like_a_log_line(word, next))
        return false;
    jl_text end = last_word(jl_text_trim(next));
    return word.at[0] == '(' || word.at[0] == '"' || (is_figure(word) && word.length > 3) ||
           (last != ')' &&
            (is_figure(end) || jl_text_ends(end, ")") || jl_text_is(end, "evacuation")));
}
