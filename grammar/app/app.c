/* Finds the reader that knows a line's layout, and decides whose the message inside is. */
#include "grammar/app/app.h"

#include <stdlib.h>

#include "grammar/common/figures.h"
#include "grammar/json_logs/event.h"
#include "grammar/json_logs/json_logs.h"
#include "grammar/patterns/patterns.h"
#include "grammar/traces/events.h"

static void open_app(void *state, jl_jvm *jvm) {
    jl_app *app = state;
    app->jvm = jvm;
    app->json = jl_json_logs_open();
    app->layouts = jl_layouts_open();
}

static void close_app(void *state) {
    jl_app *app = state;
    jl_json_logs_close(app->json);
    jl_layouts_close(app->layouts);
}

static jl_logged *blank(jl_app *app, jl_logged *logged) {
    jl_begin(&app->draft, JL_KIND_APP_LOG, JL_DIALECT_APP_LOG);
    *logged = (jl_logged){.record = &app->draft,
                          .local_ns = JL_NONE,
                          .offset_ns = JL_NONE,
                          .message = JL_NO_TEXT,
                          .trace = JL_NO_TEXT};
    return logged;
}

static bool is_logcat(const jl_line *line) {
    return line->origin && jl_origin_is_event(line->origin);
}

/* Logcat's prefix is an envelope, because it names the process. It has all that a layout has. */
static bool read_logcat(const jl_line *line, jl_logged *logged) {
    const jl_origin *origin = line->origin;
    jl_set_text(logged->record, JL_LOG_LEVEL, origin->level);
    jl_set_text(logged->record, JL_APP_LOGGER, origin->tag);
    jl_set(logged->record, JL_PID, origin->pid);
    if (origin->tid.length)
        jl_set(logged->record, JL_TID, jl_figure_read(origin->tid.at).whole);
    if (origin->time_ns == JL_NONE)
        jl_set_text(logged->record, JL_APP_STAMP, origin->stamp);
    logged->message = line->whole;
    logged->carries =
        jl_text_is(origin->tag, "System.err") || jl_text_is(origin->tag, "System.out");
    return true;
}

/* A pattern without a level can fit the JVM's own lines too. One that fits loosely gets only the
 * lines that no grammar has wanted. */
static bool read_by_pattern(jl_app *app, jl_text text, jl_logged *logged) {
    const jl_line *line = app->jvm->line;
    jl_pattern_fit fit = jl_pattern_read(app->jvm->reading->layout, text, logged);
    if (fit == JL_FITS_NONE || (fit == JL_FITS_LOOSELY && !line->left_over))
        return false;
    /* A thread dump begins with a date alone, and jcmd's output with a number alone. */
    if (fit != JL_FITS_BY_LEVEL && jl_text_is_blank(logged->message))
        return false;
    if (fit == JL_FITS_BY_DATE && !line->left_over &&
        (line->unified || (!line->opaque && jl_starts_like_jvm(text))))
        return false;
    logged->carries =
        !line->opaque &&
        jl_json_logs_scanner_says(JL_IS_STREAM, jl_get_text(logged->record, JL_APP_LOGGER));
    return true;
}

/* Each reader is given blank(app, logged). */
static bool read_head(jl_app *app, jl_text text, jl_logged *logged) {
    const jl_line *line = app->jvm->line;
    if (app->jvm->reading->layout && read_by_pattern(app, text, blank(app, logged)))
        return true;
    if (jl_text_starts(text, "{") && !(line->opaque && memchr(text.at, 0, text.length)) &&
        jl_json_logs_read(app->json, app->jvm->reading, text, blank(app, logged)))
        return logged->is_whole = true;
    return jl_layouts_may_open(text) &&
           jl_layouts_read(app->layouts, app->jvm->reading, text, blank(app, logged));
}

/* Reads the line after a `first_half`, adding to what that gave. */
static bool read_rest(jl_app *app, jl_text text, jl_logged *logged) {
    return jl_layouts_read_rest(app->layouts, app->jvm->reading, text, logged);
}

static void hold_first_half(jl_jvm *jvm) {
    jl_traces_end(jvm, false);
    jl_emit(jvm, &jvm->event);
    jl_decorators_forget(jvm->line);
    jl_unmatched_make(jvm, &jvm->event);
    jvm->event_goes_on = true;
}

/* An envelope is stamped as its line is written, so the two times differ by the zone's offset. */
static int64_t offset_by_envelope(const jl_jvm *jvm, int64_t local_ns) {
    const int64_t quarter_hour = JL_SECOND * 15 * 60;
    const jl_origin *origin = jvm->line->origin;
    if (!origin || jvm->reading->zone || jvm->run.offset_ns != JL_NONE)
        return JL_NONE;
    int64_t ahead_ns = jl_minus(local_ns, origin->time_ns);
    if (ahead_ns < -49 * quarter_hour || ahead_ns > 57 * quarter_hour)
        return JL_NONE;
    int64_t offset_ns = (ahead_ns + (ahead_ns < 0 ? -quarter_hour : quarter_hour) / 2) /
                        quarter_hour * quarter_hour;
    return llabs(ahead_ns - offset_ns) < 10 * JL_SECOND ? offset_ns : JL_NONE;
}

static void date(jl_jvm *jvm, const jl_logged *logged) {
    if (logged->local_ns == JL_NONE || logged->offset_ns != JL_NONE) {
        jl_set(logged->record, JL_TIMESTAMP, jl_minus(logged->local_ns, logged->offset_ns));
        return;
    }
    jl_set_local_start(jvm, logged->record, logged->local_ns);
    jl_set(logged->record, JL_TIMESTAMP,
           jl_minus(logged->local_ns, offset_by_envelope(jvm, logged->local_ns)));
}

/* The JVM can begin a line of its own before the application has ended one. */
static bool may_end_in_jvm_line(const jl_jvm *jvm, jl_text message) {
    jl_text rest = message;
    for (jl_text_split(&rest, '['); rest.length; jl_text_split(&rest, '['))
        if (jl_text_starts(rest, "GC") || jl_text_starts(rest, "Full GC") ||
            jl_text_starts(rest, "CMS-"))
            return true;
    if (!memchr(message.at, jvm->run.layout == 0 ? 'G' : '[', message.length))
        return false;
    jl_line line = {.whole = message};
    jl_decorators_forget(&line);
    return jl_decorators_find(&jvm->reading->caches->memo, &jvm->run, &line);
}

static bool is_scannable(jl_text text) {
    return !jl_text_is_blank(text) && text.length <= JL_MAX_SCANNED_BYTES &&
           !memchr(text.at, '\n', text.length) && !memchr(text.at, 0, text.length);
}

/* Most messages are the application's own words, which no other grammar should mistake. */
static bool may_be_carried(const jl_app *app, const jl_logged *logged) {
    if (logged->carries || app->carrying)
        return true;
    /* With no decorators before it, a GC id shows too little. */
    return !jl_text_starts(logged->message, "GC(") &&
           (jl_message_starts_like_jvm(app->jvm, logged->message) ||
            may_end_in_jvm_line(app->jvm, logged->message));
}

/* Returns whether the line is taken care of. */
static bool pass_inside(jl_app *app, const jl_logged *logged) {
    jl_jvm *jvm = app->jvm;
    if (!logged->message.length || logged->trace.length)
        return false;
    bool carried = may_be_carried(app, logged);
    if (!(carried || jvm->in_block) || jl_line_is_part(jvm->line) || !is_scannable(logged->message))
        return false;
    jl_jvm_read_inside(jvm, logged, !carried);
    app->carrying = carried && !jvm->event_goes_on && !jl_traces_are_open(jvm);
    return true;
}

/* A server that captures standard output puts its layout around the application's own. */
static void read_inner_layout(jl_app *app, jl_logged *logged) {
    jl_logged inner;
    jl_record_swap(&app->draft, &app->outer);
    if (!read_head(app, logged->message, &inner) || inner.first_half) {
        jl_record_swap(&app->draft, &app->outer);
        return;
    }
    if (inner.local_ns == JL_NONE) {
        inner.local_ns = logged->local_ns;
        inner.offset_ns = logged->offset_ns;
    }
    jl_copy_field(jl_root(&app->draft), jl_view(&app->outer), JL_PID, JL_KEEP);
    jl_copy_field(jl_root(&app->draft), jl_view(&app->outer), JL_TID, JL_KEEP);
    jl_set_text(&app->draft, JL_APP_THREAD,
                jl_has(&app->draft, JL_APP_THREAD) ? JL_NO_TEXT
                                                   : jl_get_text(&app->outer, JL_APP_THREAD));
    *logged = inner;
}

static bool join_halves(jl_app *app, jl_text second) {
    jl_jvm *jvm = app->jvm;
    jl_buffer room = {0};
    jl_buffer_assign(&app->first_half, jl_unmatched_text(&jvm->event, &room));
    jl_buffer_free(&room);
    jl_logged logged;
    if (!read_head(app, jl_buffer_text(&app->first_half), &logged) ||
        !read_rest(app, second, &logged))
        return false;
    date(jvm, &logged);
    jl_unmatched_reclaim(jvm, logged.record, &jvm->event);
    jl_unmatched_event(jvm, logged.record, logged.message);
    return true;
}

static void read_line(void *state, jl_line *line) {
    jl_app *app = state;
    jl_jvm *jvm = app->jvm;
    /* Text that has broken into a GC line can have that line's blank before it. */
    jl_text text = jl_line_is_part(line) ? jl_text_trim(line->text) : line->whole;
    jl_logged logged;
    if (jl_line_is_part(line) && (!text.length || jvm->logged || is_logcat(line)))
        return;
    if ((jl_app_has_first_half(jvm) && join_halves(app, text)) ||
        !(is_logcat(line) ? read_logcat(line, blank(app, &logged)) : read_head(app, text, &logged)))
        return;
    if (logged.first_half) {
        if (!jl_line_is_part(line))
            hold_first_half(jvm);
        return;
    }
    if ((logged.carries || (is_logcat(line) && jl_text_starts(line->whole, "{"))) &&
        !logged.is_whole && !jl_text_is_blank(logged.message))
        read_inner_layout(app, &logged);
    date(jvm, &logged);
    if (!pass_inside(app, &logged)) {
        bool has_trace = logged.is_whole && (logged.trace.length || memchr(logged.message.at, '\n',
                                                                           logged.message.length));
        /* A blank line of carried output ends nothing. */
        if (has_trace || !logged.carries || !jl_text_is_blank(logged.message)) {
            app->carrying = false;
            jl_traces_end(jvm, has_trace);
        }
        jl_unmatched_event(jvm, logged.record, logged.message);
        if (has_trace)
            jl_traces_read_field(jvm, &logged);
    }
    if (logged.is_whole)
        jl_emit(jvm, &jvm->event);
}

static bool opens(const jl_line *line) {
    return jl_app_may_open(line) || jl_line_is_part(line);
}

static void flush(void *state, jl_flush flush) {
    (void)state;
    (void)flush;
}

static const jl_state_type *state_type(void) {
    return jl_app_type();
}

const jl_grammar jl_app_grammar = {
    .dialects = JL_IN(APP_LOG),
    .flags = "Logback, Log4j, java.util.logging, logcat and others, as text or JSON",
    .yields = "app_log",
    .diagnostic = true,
    .surrounds = true,
    .opens = opens,
    .state_type = state_type,
    .open = open_app,
    .close = close_app,
    .read = read_line,
    .flush = flush,
};
