/* Finds where a line's message begins and ends. */
#include "layouts.parser.h"

void *jl_layouts_open(void) {
    return jl_layouts_scanner_open();
}

void jl_layouts_close(void *reader) {
    jl_layouts_scanner_close(reader);
}

/* The parts are left as they are, since clearing them would take longer than refusing a line. */
static bool parse(jl_prefix *prefix, void *scanner, jl_reading *reading, jl_text line,
                  int condition) {
    prefix->scanner = scanner;
    prefix->reading = reading;
    prefix->line = line;
    prefix->count = prefix->kept = 0;
    prefix->gap = JL_ONE_BLANK;
    prefix->closer = NULL;
    prefix->piped = prefix->carries = false;
    jl_layouts_scanner_start(prefix, line, condition);
    if (condition == JL_PREFIX_START)
        jl_layouts_scanner_recall_or_parse(prefix);
    else
        jl_layouts_parse(prefix);
    return prefix->kept > 0;
}

static jl_text without_closer(jl_text message, const char *closer) {
    jl_text trimmed = jl_text_between(message.at, jl_text_end(jl_text_trim(message)));
    if (jl_text_ends(trimmed, closer))
        message.length = trimmed.length - strlen(closer);
    return message;
}

static jl_text message_of(const jl_prefix *prefix) {
    const jl_prefix_part *last = &prefix->parts[prefix->kept - 1];
    jl_text message = jl_text_between(last->end, jl_text_end(prefix->line));
    size_t padding = 0;
    if (prefix->gap == JL_ANY_SPACES)
        padding = message.length;
    else if (prefix->gap == JL_LEVEL_PADDING && last->role == JL_AS_LEVEL && last->text.length < 5)
        padding = 5 - last->text.length;
    for (; padding && jl_text_starts(message, "  "); padding--)
        message = jl_text_after(message, 1);
    if (prefix->gap != JL_NO_GAP && message.length && jl_is_blank(*message.at))
        message = jl_text_after(message, 1);
    return prefix->closer ? without_closer(message, prefix->closer) : message;
}

static bool has_role(const jl_prefix *prefix, jl_part_role role) {
    for (int64_t i = 0; i < prefix->kept; i++)
        if (prefix->parts[i].role == role)
            return true;
    return false;
}

static int64_t parts_through_level(const jl_prefix *prefix) {
    int64_t count = 1;
    while (count < prefix->kept && prefix->parts[count - 1].role != JL_AS_LEVEL)
        count++;
    return count;
}

/* The last `mark` between the two, if it is near enough to the end to begin a trailer. */
static const char *last_mark(const char *first, const char *end, char mark) {
    enum { MAX_TRAILER_BYTES = 256 };
    for (const char *at = end; at > first && end - at < MAX_TRAILER_BYTES;)
        if (*--at == mark)
            return at;
    return NULL;
}

/* Where the layout may have put the logger after the message: as Kafka's `text (org.a.B)`, or as
 * ActiveMQ's `text | org.a.B | main`. NULL if the prefix is beyond doubt. */
static const char *trailer_of(const jl_prefix *prefix) {
    const char *first = prefix->parts[parts_through_level(prefix) - 1].end;
    const char *end = jl_text_end(prefix->line);
    if (prefix->piped) {
        if (has_role(prefix, JL_AS_THREAD) || has_role(prefix, JL_AS_BUNDLE) || prefix->closer)
            return NULL;
        end = last_mark(first, end, '|');
        return end ? last_mark(first, end, '|') : NULL;
    }
    bool threaded = prefix->kept > 3 && prefix->parts[3].role == JL_AS_CLASS;
    if (prefix->parts[0].role != JL_AS_BOXED_TIME || prefix->kept < 2 ||
        prefix->parts[1].role != JL_AS_LEVEL || end[-1] != ')' || has_role(prefix, JL_LIKE_CLASS) ||
        (threaded && prefix->parts[prefix->kept - 1].role == JL_AS_SEPARATOR))
        return NULL;
    return last_mark(first, end, '(');
}

/* If there is a trailer, all between the level and it is the message. */
static void read_trailer(jl_prefix *prefix) {
    const char *trailer = trailer_of(prefix);
    if (!trailer || trailer[-1] != ' ')
        return;
    jl_prefix_part found[2];
    jl_layouts_scanner_start(prefix, jl_text_between(trailer, jl_text_end(prefix->line)),
                             JL_PREFIX_TRAILER);
    if (!jl_layouts_scanner_next(prefix, &found[0]))
        return;
    prefix->kept = parts_through_level(prefix);
    prefix->gap = JL_ONE_BLANK;
    if (trailer > prefix->parts[prefix->kept - 1].end)
        prefix->line = jl_text_between(prefix->line.at, trailer - 1);
    prefix->count = prefix->kept;
    prefix->parts[prefix->count++] = found[0];
    if (jl_layouts_scanner_next(prefix, &found[1]))
        prefix->parts[prefix->count++] = found[1];
}

bool jl_layouts_read(void *reader, jl_reading *reading, jl_text line, jl_logged *logged) {
    jl_prefix prefix;
    if (!parse(&prefix, reader, reading, line, JL_PREFIX_START))
        return false;
    prefix.count = prefix.kept;
    read_trailer(&prefix);
    logged->message = message_of(&prefix);
    logged->first_half = prefix.gap == JL_NEXT_LINE;
    logged->carries = prefix.carries;
    jl_prefix_fill(&prefix, logged);
    return true;
}

bool jl_layouts_read_rest(void *reader, jl_reading *reading, jl_text line, jl_logged *logged) {
    /* Only GlassFish gives the level first. It indents the message, and closes the `[[`. */
    if (jl_has(logged->record, JL_LOG_LEVEL)) {
        if (!jl_text_skip(&line, "  "))
            return false;
        logged->message = without_closer(line, "]]");
        return true;
    }
    jl_prefix prefix;
    if (!parse(&prefix, reader, reading, line, JL_PREFIX_REST))
        return false;
    logged->message = message_of(&prefix);
    jl_set_text(logged->record, JL_LOG_LEVEL, prefix.parts[0].text);
    return true;
}
