/* Puts the cells of a row under their columns. */
#include "grammar/jstat/jstat.h"

enum { CAUSE_WIDTH = 20 };

static const struct {
    int64_t factor;
    size_t decimals;
} units[] = {
    [JL_JSTAT_COUNT] = {1, 0},
    [JL_JSTAT_KILOBYTES] = {1024, 1},
    [JL_JSTAT_PERCENT] = {JL_MILLIONTHS, 2},
    [JL_JSTAT_SECONDS] = {JL_SECOND, 3},
    [JL_JSTAT_UPTIME] = {JL_SECOND, 1},
    [JL_JSTAT_UNKNOWN] = {JL_MILLIONTHS, 9},
};

static bool holds_words(const jl_jstat_column *column) {
    return column->unit == JL_JSTAT_CAUSE || column->unit == JL_JSTAT_NAME;
}

static const jl_jstat_column *next_column(jl_jstat *j) {
    return j->filled < j->header.count ? &j->header.columns[j->filled++] : NULL;
}

static void store(jl_record *row, const jl_jstat_column *column, int64_t value) {
    if (column->unit == JL_JSTAT_UNKNOWN) {
        jl_node figure = jl_item(row, JL_JSTAT_FIGURES);
        jl_put_text(figure, JL_JSTAT_FIGURE_NAME, jl_text_of(column->heading));
        jl_put_real(figure, JL_JSTAT_FIGURE_VALUE, jl_real(value));
    } else if (column->unit == JL_JSTAT_PERCENT) {
        jl_set_real(row, column->field, jl_real(value));
    } else {
        jl_set(row, column->field, value);
    }
}

bool jl_jstat_figures(jl_jstat *j, jl_text figures) {
    int64_t sign = *figures.at == '-' ? -1 : 1;
    for (const char *at = figures.at + (sign < 0); at < jl_text_end(figures); sign = 1) {
        const jl_jstat_column *column = next_column(j);
        if (!column || holds_words(column) || !jl_is_digit(*at))
            return false;
        jl_figure figure = jl_figure_read(at);
        if (figure.decimals && column->unit == JL_JSTAT_COUNT)
            return false;
        while (j->run_together && figure.decimals > units[column->unit].decimals) {
            figure.fraction /= 10;
            figure.decimals--;
        }
        int64_t value = jl_times(jl_figure_times(figure, units[column->unit].factor), sign);
        if (value == JL_NONE)
            return false;
        store(&j->reader.draft, column, value);
        while (jl_is_digit(*at))
            at++;
        at += figure.decimals ? figure.decimals + 1 : 0;
    }
    return true;
}

bool jl_jstat_blank(jl_jstat *j) {
    return next_column(j);
}

static bool continues_cause(jl_text rest) {
    static const char *const words[] = {"GC",       "Full",   "Soft",          "References",
                                        "Expanded", "On",     "Last Scavenge", "To",
                                        "Scavenge", "During", "Evacuation"};
    for (size_t i = 0; i < JL_COUNT(words); i++) {
        size_t length = strlen(words[i]);
        if (jl_text_starts(rest, words[i]) && (rest.length == length || rest.at[length] == ' '))
            return true;
    }
    return false;
}

/* A cause that fills its column has only one blank after it, like each of its own words. */
static size_t first_cause_length(jl_text causes) {
    for (size_t i = 1; i < causes.length; i++) {
        jl_text rest = jl_text_after(causes, i + 1);
        if (jl_is_blank(causes.at[i]) && (jl_text_indent(rest) || jl_text_is(rest, "No GC") ||
                                          jl_text_equal(rest, (jl_text){causes.at, i})))
            return i;
    }
    for (size_t i = CAUSE_WIDTH; i < causes.length; i++)
        if (causes.at[i] == ' ' && !continues_cause(jl_text_after(causes, i + 1)))
            return i;
    return causes.length;
}

bool jl_jstat_words(jl_jstat *j, jl_text words) {
    while (words.length) {
        const jl_jstat_column *column = next_column(j);
        /* A line of PrintCompilation also has three numbers and a method. */
        if (!column || !holds_words(column) || jl_text_has(words, "::"))
            return false;
        size_t length =
            column->field == JL_JSTAT_LAST_CAUSE ? first_cause_length(words) : words.length;
        jl_set_text(&j->reader.draft, column->field, (jl_text){words.at, length});
        words = jl_text_trim(jl_text_after(words, length));
    }
    return true;
}

/* A row may stop short of a column of words, because only those can be empty. */
bool jl_jstat_row_is_full(const jl_jstat *j) {
    return j->filled == j->header.count || holds_words(&j->header.columns[j->filled]);
}
