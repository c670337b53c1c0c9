#include "engine/envelopes.h"

#include "engine/trial.h"
#include "grammar/prefixes/prefixes.h"
#include "text/colours.h"

enum { MOST_LAYERS = 6 };

/* Whether the prefix and the text after it are more likely the two halves of a layout. A layout has
 * one time and one level, so a second shows that the first is an envelope's. */
static bool is_layouts(const jl_prefix *prefix, jl_text text, bool *proven) {
    if (prefix->traits & JL_LIKE_A_LEVEL)
        return jl_text_indent(text) < 2 && jl_has_layout_part(text, JL_WHAT_FOLLOWS_A_LEVEL) &&
               !jl_has_layout_part(text, JL_OWN_LEVEL);
    if (!(prefix->traits & JL_LIKE_A_TIME) || *proven)
        return false;
    *proven = jl_text_starts(text, "{\"") || jl_has_layout_part(text, JL_OWN_TIME);
    if (*proven || !jl_has_layout_part(text, JL_OWN_LEVEL))
        return false;
    if (!jl_has_layout_part(text, JL_TOOLS_LEVEL))
        return true;
    jl_text_split(&text, ']');
    return jl_has_layout_part(text, JL_WHAT_FOLLOWS_A_LEVEL);
}

static bool is_in_jvms_output(jl_jvms *jvms, jl_text text) {
    const jl_jvm *jvm = jvms->latest;
    return (jvm && (jvm->run.dialect != JL_NONE || jvm->in_block)) || jl_text_is_blank(text) ||
           jl_jvms_may_read(jvms, text);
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
    if (prefix->traits & JL_LIKE_A_DECORATOR && !proven &&
        jl_jvms_own_decorator(opener->jvms, whole, !goes_on))
        return false;
    if (prefix->traits & JL_LIKE_A_PASTE && !goes_on && jl_starts_like_jvm(jl_text_trim(whole)))
        return false;
    bool expected = prefix->certainty == JL_UNLIKELY_PREFIX
                        ? goes_on && is_in_jvms_output(opener->jvms, inner)
                        : goes_on || (prefix->certainty == JL_LIKELY_PREFIX && !known->bare_jvm);
    bool taken = expected && !is_layouts(prefix, inner, &proven);
    if ((!taken || !proven) && jl_starts_like_jvm(inner))
        taken = proven = true;
    known->proven |= proven ? kind : 0;
    return taken;
}

static jl_prefix peel(const jl_opener *opener, const jl_enveloped *line, jl_depth depth,
                      jl_enveloped *inner) {
    jl_envelope_room *room = opener->room;
    if (!room->scanner)
        room->scanner = jl_prefixes_scanner_open();
    return jl_prefix_peel(room->scanner, &opener->jvms->reading, line, depth,
                          opener->known->previous, inner);
}

/* The prefix is kept with nothing after it, so that equal states have equal bytes. */
static void set_hanging(jl_envelopes *known, size_t indent, jl_text prefix) {
    if (known->hanging)
        memset(known->hanging_prefix, 0, sizeof known->hanging_prefix);
    known->hanging = prefix.length < JL_LONGEST_HANGING_PREFIX ? indent : 0;
    if (known->hanging)
        memcpy(known->hanging_prefix, prefix.at, prefix.length);
}

/* Reads the prefix of the line before in place of this line's indent, if it has that. */
static jl_prefix peel_hanging(const jl_opener *opener, const jl_enveloped *line,
                              jl_enveloped *inner) {
    const jl_envelopes *known = opener->known;
    size_t blanks = 0;
    while (blanks < known->hanging && blanks < line->text.length && line->text.at[blanks] == ' ')
        blanks++;
    if (!blanks || blanks < known->hanging)
        return (jl_prefix){0};
    /* Gradle's heading has no prefix to repeat. */
    jl_prefix prefix = {.kind = JL_ENVELOPE_GRADLE_TEST};
    jl_enveloped before = *inner = *line;
    before.text = jl_text_of(known->hanging_prefix[0]);
    if (before.text.length)
        prefix =
            (jl_prefix){peel(opener, &before, JL_IN_OUTPUT, inner).kind, .traits = JL_INNERMOST};
    inner->text = jl_text_after(line->text, blanks);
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
        jl_enveloped inner;
        jl_prefix prefix = hangs ? (jl_prefix){0} : peel_hanging(opener, line, &inner);
        hangs |= prefix.certainty != JL_NO_PREFIX;
        if (!prefix.certainty)
            prefix = peel(opener, line, depth, &inner);
        if (!prefix.certainty ||
            (prefix.certainty != JL_SURE_PREFIX && !counts(opener, &prefix, line, inner.text)))
            break;
        if (prefix.hanging && !hangs) {
            set_hanging(known, prefix.hanging, jl_text_between(line->text.at, inner.text.at));
            hangs = true;
        }
        *line = inner;
        jl_enveloped_add(line, prefix.kind);
        if (line->captured != captured)
            return;
        if (prefix.traits & JL_INNERMOST)
            break;
    }
    if (!hangs)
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
}
