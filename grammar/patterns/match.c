/* Fits a pattern's steps to a line. A field takes as little as it can, and the message as much, and
 * either tries again if the steps after it fail. Each text remembers the ends that have failed, and
 * the work on one line has a budget, so the time is linear in the line. */
#include "pairs.h"
#include "steps.h"

enum { WORK_PER_BYTE = 32, WORK_PER_LINE = 8192, MOST_BYTES_PER_CHARACTER = 3 };

typedef struct matcher {
    const jl_pattern *pattern;
    jl_text line;
    const char *end;
    jl_taken *taken;
    int64_t budget;
    /* A strict try wants brackets to pair up in a value, no blank in a name, and a known level. */
    bool strict;
    bool doubted; /* Strictness has refused something. */
    bool reached_message;
    bool message_goes_on; /* It has more lines, so what follows it is on the last of them. */
    const char *failed_from[JL_MAX_STEPS]; /* No end from here on suits the step. */
} matcher;

/* A field whose padding has been passed. */
typedef struct field {
    size_t index;
    const jl_step *step;
    const char *at;
    size_t blanks;
} field;

static bool match_from(matcher *m, size_t index, const char *at);

/* As Java counts them, and no further than `enough`. */
static size_t count_characters(jl_text text, size_t enough) {
    size_t count = 0;
    for (size_t i = 0; i < text.length && count < enough; i++) {
        unsigned char c = (unsigned char)text.at[i];
        count += (size_t)((c & 0xC0) != 0x80) + (c >= 0xF0);
    }
    return count;
}

static size_t count_blanks(const matcher *m, const char *at, size_t most) {
    size_t count = 0;
    while (count < most && at + count < m->end && at[count] == ' ')
        count++;
    return count;
}

/* Where the next step begins if the value ends at `end`, or NULL if its width is then wrong. */
static const char *pass_padding(matcher *m, const field *f, const char *end) {
    jl_width width = f->step->width;
    size_t enough = (width.most > width.least ? width.most : width.least) + 1;
    size_t length = count_characters(jl_text_between(f->at, end), enough);
    m->budget -= (int64_t)length;
    if (width.most && length > width.most)
        return NULL;
    size_t missing = length < width.least ? width.least - length : 0;
    if (!width.pads_right)
        return f->blanks == missing || f->at == m->end ? end : NULL;
    size_t blanks = count_blanks(m, end, missing);
    return blanks == missing || end + blanks == m->end ? end + blanks : NULL;
}

static bool try_end(matcher *m, const field *f, const char *end) {
    const char *next = f->step->width.least || f->step->width.most ? pass_padding(m, f, end) : end;
    m->taken->values[f->index] = jl_text_between(f->at, end);
    return next && match_from(m, f->index + 1, next);
}

JL_INLINE bool begins_with(const matcher *m, const char *at, jl_text text) {
    if ((size_t)(m->end - at) < text.length)
        return false;
    for (size_t i = 0; i < text.length; i++)
        if (at[i] != text.at[i])
            return false;
    return true;
}

static bool refuses(matcher *m) {
    m->doubted = true;
    return m->strict;
}

static bool match_date(matcher *m, const field *f) {
    const char *end =
        jl_date_format_read(f->step->date, jl_text_between(f->at, m->end), &m->taken->clock);
    return end && try_end(m, f, end);
}

static bool match_level(matcher *m, const field *f) {
    const jl_text *names = m->pattern->levels[f->step->partner];
    for (size_t i = 0; i < JL_LEVELS; i++)
        if (begins_with(m, f->at, names[i]) && try_end(m, f, f->at + names[i].length))
            return true;
    /* Log4j lets a program add levels. Without a date, any word in capitals would pass for one. */
    enum { SHORTEST = 3, LONGEST = 16 };
    const char *end = f->at;
    while (end < m->end && end - f->at < LONGEST && *end >= 'A' && *end <= 'Z')
        end++;
    return m->pattern->dated && end - f->at >= SHORTEST && !refuses(m) && try_end(m, f, end);
}

/* A line that is not known is `?`, `-1` or nothing. */
static bool match_number(matcher *m, const field *f) {
    enum { LONGEST = 20 };
    bool may_be_unknown = f->step->role == JL_ROLE_LINE || f->step->optional;
    const char *end = f->at;
    if (may_be_unknown && jl_text_starts_like(jl_text_between(end, m->end), "-9"))
        end++;
    size_t most = f->step->width.most ? f->step->width.most : LONGEST;
    while (end < m->end && (size_t)(end - f->at) < most &&
           (jl_is_digit(*end) || (may_be_unknown && *end == '?')))
        end++;
    return (end > f->at || may_be_unknown) && try_end(m, f, end);
}

JL_INLINE bool can_be_followed(const matcher *m, const jl_step *step, const char *end) {
    return end == m->end || *end == step->follower || !step->follower ||
           (*end == ' ' && step->width.pads_right);
}

/* From here on, how a text ends does not depend on where it began. */
static const char *past_padding(const matcher *m, const field *f) {
    size_t bytes = (size_t)f->step->width.least * MOST_BYTES_PER_CHARACTER;
    return bytes < (size_t)(m->end - f->at) ? f->at + bytes : m->end;
}

static const char *last_end(const matcher *m, const field *f) {
    size_t bytes = (size_t)f->step->width.most * MOST_BYTES_PER_CHARACTER;
    if (bytes)
        return bytes < (size_t)(m->end - f->at) ? f->at + bytes : m->end;
    const char *own = past_padding(m, f);
    return own > m->failed_from[f->index] ? own : m->failed_from[f->index];
}

static bool match_text(matcher *m, const field *f) {
    enum { OPENS = 1, CLOSES = 2, BLANK = 4, DOT = 8 };
    static const unsigned char kinds[256] = {
        ['['] = OPENS, ['('] = OPENS,  [']'] = CLOSES, [')'] = CLOSES,
        [' '] = BLANK, ['\t'] = BLANK, ['.'] = DOT};
    const jl_step *step = f->step;
    if (f->at < m->end && jl_is_blank(*f->at))
        return try_end(m, f, f->at);
    const char *last = last_end(m, f);
    const char *end = f->at;
    char follower = step->follower;
    bool is_name = step->kind == JL_STEP_WORD;
    unsigned notable = step->role == JL_ROLE_METHOD ? 0xFF : (unsigned)~DOT;
    for (int depth = 0;; end++) {
        while (follower && end < last && *end != follower &&
               !(kinds[(unsigned char)*end] & notable))
            end++;
        /* A value that was cut may have lost a bracket. */
        if (can_be_followed(m, step, end) && (!depth || step->width.most || !refuses(m)) &&
            (try_end(m, f, end) || m->budget < 0))
            return m->budget >= 0;
        if (end >= last)
            break;
        unsigned kind = kinds[(unsigned char)*end] & notable;
        depth += (kind == OPENS) - (kind == CLOSES);
        if ((kind == BLANK && is_name && (!step->delimited || refuses(m))) || kind == DOT)
            break;
    }
    m->budget -= end - f->at;
    if (end >= last && !step->width.most && past_padding(m, f) < m->failed_from[f->index])
        m->failed_from[f->index] = past_padding(m, f);
    return false;
}

static bool match_property(matcher *m, const field *f) {
    m->taken->values[f->index] = JL_NO_TEXT;
    return begins_with(m, f->at, f->step->usual) &&
           match_from(m, f->index + 1, f->at + f->step->usual.length);
}

/* A list after the message must not leave its first pairs to the message. */
static bool match_pairs(matcher *m, const field *f) {
    jl_text rest = jl_text_between(f->at, m->end);
    if (jl_pairs_begin(rest) &&
        !(f->index > m->pattern->message && jl_pairs_lead_on(jl_text_between(m->line.at, f->at)) &&
          refuses(m))) {
        for (size_t length = 1; length <= rest.length && --m->budget > 0; length++)
            if (can_be_followed(m, f->step, f->at + length) &&
                (length == rest.length || f->index + 1 < m->pattern->count) &&
                jl_pairs_can_end(rest, length) && try_end(m, f, f->at + length))
                return true;
    }
    return try_end(m, f, f->at);
}

static void forget(matcher *m, size_t from, size_t to) {
    for (size_t i = from; i < to; i++)
        m->taken->values[i] = JL_NO_TEXT;
}

/* What follows may be able to take nothing, so it is first offered something. */
static bool match_message(matcher *m, const field *f) {
    m->reached_message = true;
    if (m->message_goes_on || f->index + 1 == m->pattern->count) {
        m->taken->values[f->index] = jl_text_between(f->at, m->end);
        forget(m, f->index + 1, m->pattern->count);
        return true;
    }
    for (const char *end = m->end; end > f->at && --m->budget > 0;)
        if (can_be_followed(m, f->step, --end) && try_end(m, f, end))
            return true;
    return try_end(m, f, m->end);
}

static bool match_field(matcher *m, size_t index, const char *at) {
    const jl_step *step = &m->pattern->steps[index];
    size_t blanks = step->width.pads_right ? 0 : count_blanks(m, at, step->width.least);
    field f = {index, step, at + blanks, blanks};
    if (step->is_property && match_property(m, &f))
        return true;
    switch (step->kind) {
    case JL_STEP_DATE:
        return match_date(m, &f);
    case JL_STEP_LEVEL:
        return match_level(m, &f);
    case JL_STEP_NUMBER:
        return match_number(m, &f);
    case JL_STEP_PAIRS:
        return match_pairs(m, &f);
    case JL_STEP_MESSAGE:
        return match_message(m, &f);
    default:
        return match_text(m, &f);
    }
}

/* Editors and log shippers take the blanks off the end of a line. */
static const char *pass_literal(const matcher *m, jl_text literal, const char *at) {
    size_t left = (size_t)(m->end - at);
    if (left < literal.length && jl_text_is_blank(jl_text_after(literal, left)))
        literal.length = left;
    return begins_with(m, at, literal) ? at + literal.length : NULL;
}

/* A group's width counts the codes of its colours, which are gone, so it may have fewer blanks. */
static bool match_padding(matcher *m, size_t next, const char *at, size_t most) {
    for (size_t blanks = count_blanks(m, at, most) + 1; blanks-- > 0;)
        if (match_from(m, next, at + blanks))
            return true;
    return false;
}

static bool match_group(matcher *m, size_t index, const char *at) {
    const jl_step *step = &m->pattern->steps[index];
    m->taken->values[index].at = at;
    if (match_padding(m, index + 1, at, step->width.pads_right ? 0 : step->width.least))
        return true;
    forget(m, index + 1, step->partner);
    return step->optional && match_padding(m, step->partner + 1, at, step->width.least);
}

static bool match_group_end(matcher *m, size_t index, const char *at) {
    size_t start = m->pattern->steps[index].partner;
    jl_width width = m->pattern->steps[start].width;
    size_t length = count_characters(jl_text_between(m->taken->values[start].at, at), width.least);
    return match_padding(m, index + 1, at,
                         width.pads_right && length < width.least ? width.least - length : 0);
}

static bool match_from(matcher *m, size_t index, const char *at) {
    if (--m->budget < 0)
        return false;
    for (; index < m->pattern->count; index++) {
        const jl_step *step = &m->pattern->steps[index];
        if (step->kind == JL_STEP_GROUP)
            return match_group(m, index, at);
        if (step->kind == JL_STEP_GROUP_END)
            return match_group_end(m, index, at);
        if (step->kind != JL_STEP_LITERAL)
            return match_field(m, index, at);
        const char *next = pass_literal(m, step->text, at);
        if (step->optional && next && match_from(m, index + 1, next))
            return true;
        if (!step->optional && !(at = next))
            return false;
    }
    return at == m->end;
}

static bool match_line(matcher *m, bool strict) {
    m->strict = strict;
    m->budget = WORK_PER_LINE + WORK_PER_BYTE * (int64_t)m->line.length;
    m->taken->clock.known = 0;
    m->taken->clock.zone = NULL;
    for (size_t i = 0; i < m->pattern->count; i++)
        m->failed_from[i] = m->end;
    return match_from(m, 0, m->line.at);
}

bool jl_pattern_match(const jl_pattern *pattern, jl_text line, jl_taken *taken) {
    matcher m; /* Its array is too long to clear for every line. */
    m.pattern = pattern;
    m.line = line;
    m.end = jl_text_end(line);
    m.taken = taken;
    m.doubted = m.reached_message = m.message_goes_on = false;
    if (match_line(&m, true) || (m.doubted && match_line(&m, false)))
        return true;
    m.message_goes_on = true;
    return m.reached_message && pattern->head_is_telling &&
           (match_line(&m, true) || match_line(&m, false));
}
