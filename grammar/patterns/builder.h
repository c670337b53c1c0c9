/* What the grammar of patterns calls to make steps. The first fault is kept, and later calls do no
 * harm, so that no action has to check. */
#ifndef JL_PATTERNS_BUILDER_H
#define JL_PATTERNS_BUILDER_H

#include "base/limits.h"
#include "steps.h"

/* What a word does to the pattern in its parentheses or braces. */
typedef enum jl_wrapping {
    JL_WRAP_PLAIN,    /* It pads, colours or escapes it. */
    JL_WRAP_OPTIONAL, /* It may print nothing in its place. */
    JL_WRAP_NAMES,    /* It puts `name=` before each field. */
} jl_wrapping;

/* A conversion word with its width. */
typedef struct jl_conversion {
    jl_step_kind kind;
    jl_role role;
    jl_wrapping wrapping;
    bool optional;
    jl_text name; /* for the context */
    jl_text word; /* as written */
    jl_width width;
    jl_span span;
} jl_conversion;

typedef struct jl_pattern_value {
    jl_text text;
    jl_conversion conversion;
    size_t step;
    jl_span span;
} jl_pattern_value;

typedef struct jl_builder {
    jl_pattern *pattern;
    jl_text source;
    jl_buffer *fault;
    bool failed;

    /* The scanner's. */
    jl_span token;
    jl_conversion conversion;
    jl_date_format *date; /* the one being read */
    char character[4];    /* what an escape stands for */
    struct {
        int condition; /* to go back to */
        jl_span span;
    } open[JL_MAX_NESTING];
    size_t depth;

    /* Those of the conversion in hand. Later ones change nothing that a reader needs. */
    jl_buffer options[2];
    size_t option_count;
    unsigned naming; /* how many %prefix are open */
    jl_step spare;   /* It stands for a step that there was no room for. */
} jl_builder;

/* builder.c */
void jl_build_fail(jl_builder *b, jl_span span, const char *why);
jl_step *jl_build_step(jl_builder *b, jl_step_kind kind, jl_span span);
/* A copy that lasts as long as the pattern, and that the caller may change. */
char *jl_build_keep(jl_builder *b, jl_text *text);
void jl_build_literal(jl_builder *b, jl_text text);
void jl_build_forget_options(jl_builder *b);
void jl_build_option_text(jl_builder *b, jl_text text);
jl_text jl_build_option(const jl_builder *b, size_t index);
/* Returns what jl_build_close needs. */
size_t jl_build_open(jl_builder *b, const jl_conversion *conversion);
void jl_build_close(jl_builder *b, const jl_conversion *conversion, size_t first);

/* conversions.c */
void jl_build_field(jl_builder *b, const jl_conversion *conversion);
void jl_build_entry(jl_builder *b, const jl_conversion *conversion);
void jl_build_location(jl_builder *b, const jl_conversion *conversion);
void jl_build_enclosed(jl_builder *b, const jl_conversion *conversion);
void jl_build_property(jl_builder *b, jl_text name, jl_text usual, jl_span span);
void jl_build_date_part(jl_builder *b, jl_date_format *format, jl_date_unit unit, jl_text letters);
void jl_build_zone(jl_builder *b, jl_date_format *format, jl_text name);

/* checks.c: refuses a pattern that cannot be used, and readies the steps of one that can. */
void jl_build_finish(jl_builder *b);

/* patterns.l */
void jl_patterns_scan(jl_builder *b);
void jl_patterns_scan_date(jl_builder *b, jl_date_format *format, jl_text text);

#endif
