#include "grammar/layouts/dates.h"

#include "grammar/common/scanner.h"

typedef struct number {
    int value, digits;
} number;

/* What has been read of a time. */
typedef struct pieces {
    jl_text rest;
    number day[3]; /* the date's numbers, in their order */
    int count;
    int month; /* if it has a name, or its place is certain */
    int hour;
    jl_text clock;
    int64_t within_hour_ns; /* JL_NONE until the clock has been read */
    int half;               /* JL_WORD_AM, JL_WORD_PM or 0 */
    int64_t offset_ns;
    jl_text zone;
    bool unsure;
} pieces;

static bool is_letter(char c) {
    return (unsigned char)c >= 0x80 || ((c | ' ') >= 'a' && (c | ' ') <= 'z');
}

static number take_digits(jl_text *rest, int most) {
    number taken = {0};
    for (; taken.digits < most && rest->length && jl_is_digit(*rest->at); taken.digits++) {
        taken.value = taken.value * 10 + (*rest->at - '0');
        *rest = jl_text_after(*rest, 1);
    }
    return taken;
}

static int take_pair(jl_text *rest) {
    int value = take_digits(rest, 2).value;
    if (jl_text_starts_like(*rest, ":9"))
        *rest = jl_text_after(*rest, 1);
    return value;
}

static void read_clock(pieces *p) {
    const char *start = p->rest.at;
    p->hour = take_pair(&p->rest);
    p->unsure |= !jl_text_starts_like(p->rest, "99:99") && !jl_text_starts_like(p->rest, "9999");
    int minute = take_pair(&p->rest);
    int second = take_pair(&p->rest);
    if (jl_text_starts_like(p->rest, ".9") || jl_text_starts_like(p->rest, ",9"))
        p->rest = jl_text_after(p->rest, 1);
    number fraction = take_digits(&p->rest, 9);
    for (; fraction.digits < 9; fraction.digits++)
        fraction.value *= 10;
    p->within_hour_ns = JL_SECOND * (minute * 60 + second) + fraction.value;
    p->unsure |= minute > 59 || second > 60;
    p->clock = jl_text_between(start, p->rest.at);
}

static void read_offset(pieces *p) {
    int sign = *p->rest.at == '-' ? -1 : 1;
    p->rest = jl_text_after(p->rest, 1);
    int hours = take_pair(&p->rest);
    int minutes = take_pair(&p->rest);
    p->offset_ns = JL_SECOND * 60 * sign * (hours * 60 + minutes);
    p->unsure |= hours > 23 || minutes > 59;
}

static void add_number(pieces *p, number added) {
    if (p->count < (int)JL_COUNT(p->day))
        p->day[p->count++] = added;
    else
        p->unsure = true;
}

static void read_number(pieces *p) {
    if (jl_text_starts_like(p->rest, "99:") || jl_text_starts_like(p->rest, "9:") ||
        (p->count == 3 && p->within_hour_ns == JL_NONE)) {
        read_clock(p);
    } else if (jl_text_starts_like(p->rest, "99999999")) {
        add_number(p, take_digits(&p->rest, 4));
        add_number(p, take_digits(&p->rest, 2));
        add_number(p, take_digits(&p->rest, 2));
    } else {
        add_number(p, take_digits(&p->rest, 9));
        /* Some locales give a month's number for its name: `3 02, 2026`. */
        if (p->count == 2 && !p->month && jl_text_starts(p->rest, ",") && p->day[0].digits < 3) {
            p->month = p->day[0].value;
            p->day[0] = p->day[--p->count];
        }
    }
}

/* Before the clock, a word that is no month is a day's name or a separator. */
static void read_word(jl_prefix *prefix, pieces *p) {
    jl_text word = {p->rest.at, 0};
    while (word.length < p->rest.length &&
           (is_letter(word.at[word.length]) || word.at[word.length] == '.'))
        word.length++;
    p->rest = jl_text_after(p->rest, word.length);
    int meaning = jl_prefix_word(prefix, word);
    if (p->within_hour_ns == JL_NONE)
        p->month = meaning && meaning <= 12 ? meaning : p->month;
    else if (meaning == JL_WORD_AM || meaning == JL_WORD_PM)
        p->half = meaning;
    else if (meaning == JL_WORD_UTC)
        p->offset_ns = 0;
    else if (meaning == JL_WORD_ZONE)
        p->zone = word;
    else if (!p->half)
        p->unsure = true; /* It may be an unknown word for `PM`. */
    else if (word.length > strlen("M."))
        p->zone = jl_text_between(p->zone.length ? p->zone.at : word.at, jl_text_end(word));
}

static int64_t midnight_of(const pieces *p) {
    const number *n = p->day;
    if (p->month && p->count == 2)
        return n[0].digits == 4 ? jl_date_midnight(n[0].value, p->month, n[1].value)
                                : jl_date_midnight(n[1].value, p->month, n[0].value);
    if (p->month || p->count != 3)
        return JL_NONE;
    if (n[0].digits == 4)
        return jl_date_midnight(n[0].value, n[1].value, n[2].value);
    int64_t day_first = jl_date_midnight(n[2].value, n[1].value, n[0].value);
    int64_t month_first = jl_date_midnight(n[2].value, n[0].value, n[1].value);
    if (day_first != JL_NONE && month_first != JL_NONE && day_first != month_first)
        return JL_NONE;
    return jl_either(day_first, month_first);
}

static bool recall_hour(const jl_known_hour *known, jl_text text, jl_date *date) {
    size_t shared = known->clock + strlen("hh:");
    if (!JL_RECALLS_PREFIXES || text.length != known->length ||
        memcmp(text.at, known->text, shared) != 0)
        return false;
    pieces p = {.rest = jl_text_after(text, known->clock)};
    read_clock(&p);
    jl_text after = jl_text_after((jl_text){known->text, known->length}, known->after_clock);
    if (p.unsure || !jl_text_equal(p.rest, after))
        return false;
    *date = (jl_date){known->local_ns + p.within_hour_ns, known->offset_ns, text.length};
    return true;
}

static void learn_hour(jl_known_hour *known, jl_text text, const pieces *p, const jl_date *date) {
    if (text.length > sizeof known->text || p->zone.length || !jl_text_starts_like(p->clock, "99:"))
        return;
    size_t clock = (size_t)(p->clock.at - text.at);
    *known = (jl_known_hour){.clock = clock,
                             .after_clock = clock + p->clock.length,
                             .length = text.length,
                             .local_ns = date->local_ns - p->within_hour_ns,
                             .offset_ns = date->offset_ns};
    memcpy(known->text, text.at, text.length);
}

bool jl_layouts_date_read(jl_prefix *prefix, jl_text text, jl_date *date, jl_text *zone) {
    if (jl_date_read(text, date) && date->length == text.length)
        return true;
    /* A day never comes after its clock. */
    if (jl_text_starts_like(text, "99:"))
        return false;
    jl_known_hour *known = &prefix->reading->caches->prefixes.hour;
    if (known->length && recall_hour(known, text, date))
        return true;
    pieces p = {.rest = text, .within_hour_ns = JL_NONE, .offset_ns = JL_NONE};
    while (p.rest.length) {
        char c = *p.rest.at;
        if (jl_is_digit(c))
            read_number(&p);
        else if (is_letter(c))
            read_word(prefix, &p);
        else if ((c == '+' || c == '-') && p.within_hour_ns != JL_NONE)
            read_offset(&p);
        else if (jl_text_skip(&p.rest, "??")) /* A console could not print a word. */
            p.unsure = true;
        else
            p.rest = jl_text_after(p.rest, 1);
    }
    int64_t midnight = midnight_of(&p);
    if (p.unsure || midnight == JL_NONE || p.within_hour_ns == JL_NONE || p.hour > 23)
        return false;
    /* A pattern can print `PM` beside a clock of 24 hours. */
    if (p.half && p.hour <= 12)
        p.hour = p.hour % 12 + (p.half == JL_WORD_PM ? 12 : 0);
    *date = (jl_date){midnight + JL_SECOND * 3600 * p.hour + p.within_hour_ns, p.offset_ns,
                      text.length};
    *zone = p.zone;
    learn_hour(known, text, &p, date);
    return true;
}
