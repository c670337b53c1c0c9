#include "pairs.h"

enum { LONGEST_NAME = 100 };

/* The length of the `name=` that the text begins with, or 0. */
static size_t name_length(jl_text text) {
    for (size_t i = 0; i < text.length && i < LONGEST_NAME; i++) {
        char c = text.at[i];
        if (c == '=')
            return i ? i + 1 : 0;
        if (jl_is_blank(c) || c == ',' || c == '{' || c == '[' || c == '(' || c == '"')
            break;
    }
    return 0;
}

/* The quote around the first value, or 0. */
static char quote_of(jl_text list) {
    jl_text value = jl_text_after(list, name_length(list));
    return (char)(jl_text_starts(value, "\"") || jl_text_starts(value, "'") ? *value.at : 0);
}

static bool goes_on(jl_text rest, bool quoted) {
    return (jl_text_skip(&rest, ", ") || (quoted && jl_text_skip(&rest, " "))) &&
           name_length(rest) && (!quoted || quote_of(rest));
}

bool jl_pairs_begin(jl_text text) {
    if (jl_text_starts(text, "{}"))
        return true;
    jl_text_skip(&text, "{");
    return name_length(text) > 0;
}

bool jl_pairs_can_end(jl_text text, size_t length) {
    char last = text.at[length - 1];
    if (*text.at == '{')
        return last == '}';
    char quote = quote_of(text);
    if (quote ? last != quote || length < name_length(text) + 2 : length < name_length(text))
        return false;
    return !goes_on(jl_text_after(text, length), quote) &&
           !goes_on(jl_text_after(text, length - 1), false);
}

bool jl_pairs_lead_on(jl_text before) {
    if (!jl_text_ends(before, ", ") && !jl_text_ends(before, "\" ") && !jl_text_ends(before, "' "))
        return false;
    enum { LONGEST_PAIR = 1024 };
    size_t count = before.length < LONGEST_PAIR ? before.length : LONGEST_PAIR;
    return memchr(jl_text_end(before) - count, '=', count) != NULL;
}

jl_text jl_pairs_open(jl_text list) {
    if (jl_text_skip(&list, "{"))
        list.length--;
    return list;
}

bool jl_pairs_take(jl_text *rest, jl_text *name, jl_text *value) {
    size_t start = name_length(*rest);
    if (!start)
        return false;
    char quote = quote_of(*rest);
    size_t end = start;
    while (end < rest->length &&
           !goes_on(jl_text_after(*rest, end), quote && rest->at[end - 1] == quote))
        end++;
    *name = (jl_text){rest->at, start - 1};
    *value = (jl_text){rest->at + start, end - start};
    if (quote && value->length > 1 && rest->at[end - 1] == quote)
        *value = (jl_text){value->at + 1, value->length - 2};
    *rest = jl_text_after(*rest, end);
    jl_text_skip(rest, ",");
    jl_text_skip(rest, " ");
    return true;
}
