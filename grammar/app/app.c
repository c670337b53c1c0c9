/* Finds the reader that knows a line's layout, and decides whose the message inside is. */
#include "grammar/app/app.h"

#include "grammar/common/figures.h"
#include "grammar/json_logs/json_logs.h"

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

/* Each reader is given blank(app, logged). */
static bool read_head(jl_app *app, jl_text text, jl_logged *logged) {
    const jl_line *line = app->jvm->line;
    if (jl_text_starts(text, "{") && !(line->opaque && memchr(text.at, 0, text.length)) &&
        jl_json_logs_read(app->json, app->jvm->reading, text, blank(app, logged)))
        return true;
    if (line->origin && line->origin->tag.length)
        return read_logcat(line, blank(app, logged));
    return jl_layouts_may_open(text) &&
           jl_layouts_read(app->layouts, app->jvm->reading, text, blank(app, logged));
}

/* Reads the line after a `first_half`, adding to what that gave. */
static bool read_rest(jl_app *app, jl_text text, jl_logged *logged) {
    return jl_layouts_read_rest(app->layouts, app->jvm->reading, text, logged);
}

static void hold_first_half(jl_jvm *jvm) {
    jl_emit(jvm, &jvm->event);
    jl_unmatched_make(jvm, &jvm->event);
    jvm->event_goes_on = true;
}

static void date(jl_jvm *jvm, const jl_logged *logged) {
    if (logged->local_ns != JL_NONE && logged->offset_ns == JL_NONE)
        jl_set_local_start(jvm, logged->record, logged->local_ns);
    else
        jl_set(logged->record, JL_TIMESTAMP, jl_minus(logged->local_ns, logged->offset_ns));
}

/* The JVM can begin a line of its own before the application has ended one. */
static bool may_end_in_jvm_line(const jl_jvm *jvm, jl_text message) {
    for (jl_text_split(&message, '['); message.length; jl_text_split(&message, '[')) {
        if (jl_text_starts(message, "GC") || jl_text_starts(message, "Full GC") ||
            jl_text_starts(message, "CMS-"))
            return true;
        jl_line rest = *jvm->line;
        rest.whole = (jl_text){message.at - 2, message.length + 2};
        if (jl_is_digit(message.at[0]) || jvm->run.dialect == JL_DIALECT_UNIFIED)
            return jl_decorators_find(&jvm->reading->caches->memo, &jvm->run, &rest);
    }
    return false;
}

static bool is_scannable(jl_text text) {
    return !jl_text_is_blank(text) && text.length <= JL_MAX_SCANNED_BYTES &&
           !memchr(text.at, '\n', text.length) && !memchr(text.at, 0, text.length);
}

/* Most messages are the application's own words, which no other grammar should mistake. */
static bool may_be_carried(const jl_app *app, const jl_logged *logged) {
    const jl_jvm *jvm = app->jvm;
    jl_text message = logged->message;
    return message.length &&
           (logged->carries || app->carrying || jvm->in_block || jl_starts_like_jvm(message) ||
            may_end_in_jvm_line(jvm, message)) &&
           !logged->trace.length && jl_is_only_reader(jvm) && is_scannable(message);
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
    jl_logged logged;
    if ((jl_app_has_first_half(jvm) && join_halves(app, line->whole)) ||
        !read_head(app, line->whole, &logged))
        return;
    if (logged.first_half) {
        hold_first_half(jvm);
        return;
    }
    date(jvm, &logged);
    if (may_be_carried(app, &logged)) {
        jl_jvm_read_inside(jvm, &logged);
        app->carrying = !jvm->event_goes_on;
        return;
    }
    app->carrying = false;
    jl_unmatched_event(jvm, logged.record, logged.message);
}

static bool opens(const jl_line *line) {
    return jl_app_may_open(line);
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
