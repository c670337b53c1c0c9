#include "engine/envelopes.h"

#include "engine/trial.h"
#include "grammar/patterns/patterns.h"
#include "grammar/prefixes/prefixes.h"
#include "text/colours.h"

enum { MOST_LAYERS = 6 };

static bool follows_layouts_level(jl_text text) {
    return jl_text_indent(text) < 2 && jl_has_layout_part(text, JL_WHAT_FOLLOWS_A_LEVEL) &&
           !jl_has_layout_part(text, JL_OWN_LEVEL);
}

/* Whether the prefix and the text after it are more likely the two halves of a layout. A layout has
 * one time and one level, so a second shows that the first is an envelope's. */
static bool is_layouts(const jl_prefix *prefix, jl_text text, bool *proven) {
    if (prefix->traits & JL_LIKE_A_LEVEL)
        return follows_layouts_level(text);
    if (!(prefix->traits & JL_LIKE_A_TIME) || *proven)
        return false;
    *proven = jl_text_starts(text, "{\"") || jl_has_layout_part(text, JL_OWN_TIME);
    if (*proven || !jl_has_layout_part(text, JL_OWN_LEVEL))
        return false;
    if (!jl_has_layout_part(text, JL_TOOLS_LEVEL))
        return true;
    jl_text_split(&text, ']');
    jl_text_skip(&text, " ");
    return follows_layouts_level(text) && !jl_starts_like_jvm(text);
}

static bool is_in_jvms_output(jl_jvms *jvms, jl_text text) {
    const jl_jvm *jvm = jvms->latest;
    return (jvm && (jvm->run.dialect != JL_NONE || jvm->in_block)) || jl_text_is_blank(text) ||
           jl_jvms_may_read(jvms, text);
}

/* The open event has no such prefix, so its record would have no place for this one. */
static bool would_join_event(const jl_jvms *jvms, jl_text text) {
    return jl_text_indent(text) && jvms->latest && jl_record_begun(&jvms->latest->event);
}

static bool fits_users_layout(const jl_opener *opener, jl_text text) {
    const jl_pattern *layout = opener->jvms->reading.layout;
    if (!layout)
        return false;
    jl_logged logged = {.record = &opener->room->draft, .local_ns = JL_NONE, .offset_ns = JL_NONE};
    jl_begin(logged.record, JL_KIND_APP_LOG, JL_DIALECT_APP_LOG);
    return jl_pattern_read(layout, text, &logged) > JL_FITS_LOOSELY;
}

/* Whether the prefix is no application's or JVM's own text. */
static bool counts(const jl_opener *opener, const jl_prefix *prefix, const jl_enveloped *line,
                   jl_text inner) {
    jl_envelopes *known = opener->known;
    uint64_t kind = jl_envelope_bit(prefix->kind);
    jl_text whole = line->text;
    /* A second time of the same kind is not the one that the line before had. */
    bool goes_on = known->previous & kind && !(line->kinds & kind && line->origin.stamp.length);
    bool proven = goes_on && known->proven & kind && prefix->certainty != JL_MAYBE_PREFIX;
    /* A blank line leaves no record, so a prefix alone must have more to show that it is one. */
    if (jl_text_is_blank(inner) && !goes_on && prefix->kind != JL_ENVELOPE_LOGCAT)
        return false;
    if (fits_users_layout(opener, whole))
        return false;
    if (prefix->traits & JL_LIKE_A_DECORATOR && !proven &&
        jl_jvms_own_decorator(opener->jvms, whole, !goes_on))
        return false;
    if (prefix->traits & JL_LIKE_A_PASTE && !goes_on && jl_starts_like_jvm(jl_text_trim(whole)))
        return false;
    bool expected = prefix->certainty == JL_UNLIKELY_PREFIX
                        ? goes_on && is_in_jvms_output(opener->jvms, inner)
                        : goes_on || (prefix->certainty == JL_LIKELY_PREFIX && !known->bare_jvm);
    bool taken = expected && (goes_on || !would_join_event(opener->jvms, inner)) &&
                 !is_layouts(prefix, inner, &proven);
    if ((!taken || !proven) && jl_starts_like_jvm(inner))
        taken = proven = true;
    known->proven |= proven ? kind : 0;
    return taken;
}

static jl_prefix peel(const jl_opener *opener, jl_enveloped *line, jl_depth depth,
                      jl_enveloped *before) {
    jl_envelope_room *room = opener->room;
    if (!room->scanner)
        room->scanner = jl_prefixes_scanner_open();
    return jl_prefix_peel(room->scanner, &opener->jvms->reading, line, depth,
                          opener->known->previous, before);
}

/* The prefix is kept with nothing after it, so that equal states have equal bytes. */
static void set_hanging(jl_envelopes *known, size_t indent, jl_text prefix) {
    if (known->hanging)
        memset(known->hanging_prefix, 0, sizeof known->hanging_prefix);
    known->hanging = prefix.length < JL_LONGEST_HANGING_PREFIX ? indent : 0;
    if (known->hanging)
        memcpy(known->hanging_prefix, prefix.at, prefix.length);
}

static bool hangs_on(const jl_envelopes *known, jl_text text) {
    size_t blanks = 0;
    while (blanks < known->hanging && blanks < text.length && text.at[blanks] == ' ')
        blanks++;
    return blanks && blanks == known->hanging;
}

/* Reads the prefix of the line before in place of this line's indent. */
static jl_prefix peel_hanging(const jl_opener *opener, jl_enveloped *line) {
    jl_text rest = jl_text_after(line->text, opener->known->hanging);
    line->text = jl_text_of(opener->known->hanging_prefix[0]);
    jl_enveloped before;
    /* Gradle's heading has no prefix to repeat. */
    jl_prefix prefix = line->text.length ? peel(opener, line, JL_IN_OUTPUT, &before)
                                         : (jl_prefix){.kind = JL_ENVELOPE_GRADLE_TEST};
    line->text = rest;
    prefix.certainty = JL_SURE_PREFIX;
    return prefix;
}

static void peel_prefixes(const jl_opener *opener, jl_enveloped *line) {
    jl_envelopes *known = opener->known;
    bool captured = line->captured;
    bool hangs = false;
    for (int layer = 0; layer < MOST_LAYERS && line->text.length; layer++) {
        jl_depth depth = captured || hangs ? JL_IN_OUTPUT
                         : line->kinds     ? JL_IN_ENVELOPE
                                           : JL_AT_START;
        const char *start = line->text.at;
        bool indented = !hangs && hangs_on(known, line->text);
        hangs |= indented;
        jl_enveloped before;
        jl_prefix prefix =
            indented ? peel_hanging(opener, line) : peel(opener, line, depth, &before);
        if (!prefix.certainty)
            break;
        if (prefix.certainty != JL_SURE_PREFIX && !counts(opener, &prefix, &before, line->text)) {
            *line = before;
            break;
        }
        if (prefix.hanging && !hangs) {
            set_hanging(known, prefix.hanging, jl_text_between(start, line->text.at));
            hangs = true;
        }
        jl_enveloped_add(line, prefix.kind);
        if (line->captured != captured)
            return;
        if (prefix.traits & JL_INNERMOST)
            break;
    }
    if (!hangs && !jl_text_is_blank(line->text))
        set_hanging(known, 0, JL_NO_TEXT);
}

/* rsyslog writes a tab as `#011`, and an escape as `#033`. */
static jl_text restore_controls(jl_buffer *restored, jl_text text) {
    if (!memchr(text.at, '#', text.length))
        return text;
    restored->length = 0;
    while (text.length) {
        bool tab = jl_text_starts(text, "#011") && !jl_text_starts(text, "#011: ");
        bool escape = jl_text_starts(text, "#033[");
        jl_buffer_putc(restored, (char)(tab ? '\t' : escape ? JL_ESCAPE : text.at[0]));
        text = jl_text_after(text, tab || escape ? 4 : 1);
    }
    return jl_buffer_text(restored);
}

/* Prefixes are read without their colours, and the line inside keeps its own. */
static void peel_coloured(const jl_opener *opener, jl_enveloped *line) {
    jl_text coloured = line->text;
    jl_text plain = jl_colours_remove(&opener->room->uncoloured[line->captured], coloured);
    line->text = plain;
    peel_prefixes(opener, line);
    if (plain.at != coloured.at)
        line->text = jl_colours_skip(coloured, plain.length - line->text.length);
}

static void remember(jl_envelopes *known, const jl_enveloped *line) {
    known->previous = line->kinds;
    known->proven &= line->kinds;
}

void jl_envelopes_open(const jl_opener *opener, jl_text text, jl_enveloped *line) {
    jl_enveloped_begin(line, text);
    if (text.at[0] == '{')
        jl_json_envelope_open(&opener->room->json, line);
    if (!line->captured)
        peel_coloured(opener, line);
    if (line->kinds & jl_envelope_bit(JL_ENVELOPE_SYSLOG))
        line->text = restore_controls(&opener->room->restored, line->text);
    if (line->captured)
        opener->known->previous |= line->kinds;
    else
        remember(opener->known, line);
}

void jl_envelopes_open_captured(const jl_opener *opener, jl_enveloped *line) {
    /* A blank line that nothing captured would not have come this far. */
    if (jl_text_is_blank(line->text))
        return;
    peel_coloured(opener, line);
    remember(opener->known, line);
}

void jl_envelope_room_free(jl_envelope_room *room) {
    if (room->scanner)
        jl_prefixes_scanner_close(room->scanner);
    jl_json_envelopes_free(&room->json);
    for (size_t i = 0; i < JL_COUNT(room->uncoloured); i++)
        jl_buffer_free(&room->uncoloured[i]);
    jl_buffer_free(&room->restored);
    jl_record_free(&room->draft);
}
