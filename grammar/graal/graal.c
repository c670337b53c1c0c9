/* The dialect's entry points: which lines can be a native image's. */
#include "graal.parser.h"
#include "grammar/common/trial.h"

JL_READER(graal, jl_graal)
JL_TRIAL(graal)
void jl_graal_scanner_try(jl_reader *reader, jl_text text, int condition);

/* `[0.123s] GC(4) `, which HotSpot also prints if the uptime is its only decorator. */
static bool is_prefixed(const jl_line *line) {
    return line->gc_id != JL_NONE && line->stamp.uptime_ns != JL_NONE &&
           line->stamp.time_ns == JL_NONE && line->pid == JL_NONE && line->generation == JL_NONE &&
           !line->level.length && !line->hostname.length;
}

static bool starts(jl_text text) {
    return jl_graal_scanner_opens(text, JL_GRAAL_SURE_BARE);
}

static bool opens(const jl_line *line) {
    if (line->unified)
        return is_prefixed(line) && jl_graal_scanner_opens(line->text, JL_GRAAL_SURE_PREFIXED);
    return jl_graal_scanner_opens(line->whole, JL_GRAAL_SURE_BARE);
}

static bool continues_event(const jl_graal *g, const jl_line *line) {
    return jl_record_begun(&g->reader.event) && jl_get(&g->reader.event, JL_GC_ID) == line->gc_id;
}

/* Returns whether a rule took the text, which can be a part of a line that is claimed already. */
static bool read_piece(jl_graal *g, jl_text text, int condition) {
    jl_line *line = g->reader.jvm->line;
    bool claimed = line->claimed;
    line->claimed = false;
    g->stamp = line->stamp;
    g->id = line->unified ? line->gc_id : JL_NONE;
    g->rest = 0;
    parse(g, text, condition);
    bool taken = line->claimed;
    line->claimed |= claimed;
    return taken;
}

static void read_prefixed(jl_graal *g, const jl_line *line) {
    bool ours = jl_graal_has_run(g) && line->stamp.uptime_ns >= g->reader.jvm->run.last_uptime_ns;
    /* The header has no id of its own, but is printed within the first pause. */
    bool inside = continues_event(g, line) || (g->reader.mode == JL_GRAAL_HEADER && !line->gc_id);
    if (!read_piece(g, line->text, ours ? JL_GRAAL_PREFIXED : JL_GRAAL_SURE_PREFIXED) && ours &&
        inside && jl_text_indent(line->text))
        jl_graal_message(g);
}

static int bare_condition(const jl_graal *g) {
    if (jl_graal_in_pause(g) || g->reader.mode == JL_GRAAL_LATE)
        return JL_GRAAL_IN_PAUSE;
    return jl_graal_has_run(g) ? JL_GRAAL_BARE : JL_GRAAL_SURE_BARE;
}

static void pass_on(jl_graal *g, jl_text text) {
    if (!jl_dispatch_diagnostic(g->reader.jvm, text))
        jl_unmatched_unparsed(g->reader.jvm, text);
}

/* The text before a pause is the application's, or the start of a row of the summary. */
static void keep_start(jl_graal *g, jl_text text) {
    if (!jl_graal_scanner_opens(text, JL_GRAAL_SUMMARY)) {
        pass_on(g, text);
        return;
    }
    jl_emit(g->reader.jvm, &g->torn);
    jl_graal_make_message(g, &g->torn);
    jl_set_text(&g->torn, JL_MESSAGE, text);
}

/* A pause starts wherever the line that it interrupts has got to. */
static bool read_from_bracket(jl_graal *g, jl_text text) {
    for (size_t i = 1; i < text.length; i++) {
        jl_text rest = jl_text_after(text, i);
        if (rest.at[0] != '[' || !jl_graal_scanner_opens(rest, JL_GRAAL_SURE_BARE))
            continue;
        if (!read_piece(g, rest, JL_GRAAL_SURE_BARE))
            return false;
        keep_start(g, (jl_text){text.at, i});
        return true;
    }
    return false;
}

/* Text after the pause that is nothing by itself may be the rest of the row. */
static bool finish_row(jl_graal *g, jl_text text) {
    if (!jl_record_begun(&g->torn) || g->reader.mode != JL_GRAAL_OUTSIDE)
        return false;
    jl_buffer *row = &g->reader.line;
    jl_buffer_assign(row, jl_get_text(&g->torn, JL_MESSAGE));
    jl_buffer_add(row, text);
    g->joined = true;
    bool taken =
        row->length <= JL_MAX_SCANNED_BYTES && read_piece(g, jl_buffer_text(row), JL_GRAAL_SUMMARY);
    g->joined = false;
    return taken;
}

/* Some pieces are printed without a line end, so one line can hold several. */
static void read_bare(jl_graal *g, const jl_line *line) {
    for (jl_text text = line->whole; text.length;
         text = jl_text_after(text, text.length - g->rest)) {
        if (read_piece(g, text, bare_condition(g)) ||
            (jl_graal_has_run(g) && (read_from_bracket(g, text) || finish_row(g, text))))
            continue;
        if (line->claimed)
            pass_on(g, text);
        return;
    }
}

static void read_line(void *state, jl_line *line) {
    jl_graal *g = state;
    g->line_in_event = false;
    if (!line->unified && !line->opaque)
        read_bare(g, line);
    else if (!line->tags.length && is_prefixed(line))
        read_prefixed(g, line);
    if (g->reader.mode == JL_GRAAL_HEADING && !line->claimed)
        jl_graal_end_event(g);
}

static jl_fit try_line(void *state, const jl_line *line, size_t seam) {
    jl_graal *g = state;
    if (line->unified ? line->tags.length || !is_prefixed(line) : line->layout != 0)
        return (jl_fit){0};
    jl_graal_scanner_try(&g->reader, line->text,
                         line->unified ? JL_GRAAL_SURE_PREFIXED : bare_condition(g));
    jl_tried_line found = jl_trial_run(JL_TRIAL_GRAMMAR(graal), g->reader.scanner, line, seam);
    /* Where a line holds several pieces, only the last can have been cut. */
    for (jl_line rest = *line; found.accepted && found.last == T_REST;) {
        rest.text = jl_text_after(rest.text, rest.text.length - (size_t)found.last_value.number);
        jl_graal_scanner_try(&g->reader, rest.text, bare_condition(g));
        found = jl_trial_run(JL_TRIAL_GRAMMAR(graal), g->reader.scanner, &rest, seam);
    }
    /* A name, or the free text that ends a line, could take in any words. */
    bool sure = found.accepted && found.crosses_seam && found.before_seam && found.last != T_TEXT;
    return (jl_fit){.understood = found.accepted,
                    .may_go_on = found.runs_on || (found.reached_end && !found.accepted),
                    .in_event = found.next_to_last != 0,
                    .seam = sure ? JL_SEAM_SURE : JL_SEAM_REFUSED};
}

const jl_grammar jl_graal_grammar = {
    .dialects = JL_IN(GRAAL),
    .flags = "-XX:+PrintGC, -XX:+VerboseGC or -XX:+PrintGCSummary (GraalVM native image)",
    .yields = "gc_pause gc_stats vm_info",
    .decorates = true,
    .try_line = try_line,
    .in_block = jl_reader_in_block,
    .flush = jl_graal_flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
