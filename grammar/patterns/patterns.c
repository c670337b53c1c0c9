/* Puts what a pattern took from a line into the record. */
#include "pairs.h"
#include "steps.h"

static void add_context(jl_record *record, jl_text name, jl_text value) {
    if (!value.length)
        return;
    jl_node entry = jl_item(record, JL_APP_CONTEXT);
    jl_put_text(entry, JL_SETTING_NAME, name);
    jl_put_text(entry, JL_SETTING_VALUE, value);
}

static void add_pairs(jl_record *record, jl_text list) {
    jl_text name;
    jl_text value;
    for (jl_text rest = jl_pairs_open(list); jl_pairs_take(&rest, &name, &value);)
        add_context(record, name, value);
}

static int64_t number_of(jl_text digits) {
    int64_t number = 0;
    for (size_t i = 0; i < digits.length; i++)
        number =
            jl_is_digit(digits.at[i]) ? jl_plus(jl_times(number, 10), digits.at[i] - '0') : JL_NONE;
    return number;
}

/* The frameworks print a question mark for a caller that they do not know. */
static void set_caller(jl_record *record, jl_field field, jl_text value) {
    if (!jl_text_is(value, "?"))
        jl_set_text(record, field, value);
}

static void add_value(const jl_pattern *pattern, const jl_step *step, jl_text value,
                      jl_record *record) {
    switch (step->role) {
    case JL_ROLE_LOGGER:
        jl_set_text(record, JL_APP_LOGGER, value);
        break;
    case JL_ROLE_CLASS:
        if (!pattern->has_logger)
            set_caller(record, JL_APP_LOGGER, value);
        else if (!jl_text_is(value, "?"))
            add_context(record, step->text, value);
        break;
    case JL_ROLE_METHOD:
        set_caller(record, JL_APP_METHOD, value);
        break;
    case JL_ROLE_FILE:
        set_caller(record, JL_APP_FILE, value);
        break;
    case JL_ROLE_LINE:
        jl_set(record, JL_APP_LINE, number_of(value));
        break;
    case JL_ROLE_THREAD:
        jl_set_text(record, JL_APP_THREAD, value);
        break;
    case JL_ROLE_PID:
        jl_set(record, JL_PID, number_of(value));
        break;
    case JL_ROLE_TID:
        jl_set(record, JL_TID, number_of(value));
        break;
    case JL_ROLE_STACK:
    case JL_ROLE_CONTEXT:
        if (step->role == JL_ROLE_CONTEXT || !jl_text_is(value, "[]"))
            add_context(record, step->text, value);
        break;
    }
}

/* A day and a time that stand side by side are one stamp. Any other date goes to the context. */
static void add_stamp(jl_record *record, jl_text *stamp, jl_text value) {
    enum { WIDEST_GAP = 3 };
    if (!stamp->length)
        *stamp = value;
    else if (value.at - jl_text_end(*stamp) <= WIDEST_GAP)
        *stamp = jl_text_between(stamp->at, jl_text_end(value));
    else
        add_context(record, JL_LITERAL("date"), value);
}

static void fill(const jl_pattern *pattern, const jl_taken *taken, jl_logged *logged) {
    jl_record *record = logged->record;
    bool settled =
        pattern->dated && jl_clock_settle(&taken->clock, &logged->local_ns, &logged->offset_ns);
    jl_text stamp = JL_NO_TEXT;
    for (size_t i = 0; i < pattern->count; i++) {
        const jl_step *step = &pattern->steps[i];
        if (!jl_step_is_field(step) || !taken->values[i].length)
            continue;
        if (step->kind == JL_STEP_LEVEL)
            jl_set_text(record, JL_LOG_LEVEL, taken->values[i]);
        else if (step->kind == JL_STEP_PAIRS)
            add_pairs(record, taken->values[i]);
        else if (step->kind == JL_STEP_DATE && !settled)
            add_stamp(record, &stamp, taken->values[i]);
        else if (step->kind != JL_STEP_DATE && step->kind != JL_STEP_MESSAGE)
            add_value(pattern, step, taken->values[i], record);
    }
    jl_set_text(record, JL_APP_STAMP, stamp);
    logged->message = taken->values[pattern->message];
}

jl_pattern_fit jl_pattern_read(const jl_pattern *list, jl_text line, jl_logged *logged) {
    jl_taken taken;
    for (; list; list = list->next) {
        if (jl_pattern_match(list, line, &taken)) {
            fill(list, &taken, logged);
            return list->fit;
        }
    }
    return JL_FITS_NONE;
}
