/* JSON is written by hand: every library tried made the whole program 3 to 7 times slower. */
#ifndef JL_JSON_H
#define JL_JSON_H

#include "formats/format.h"

void jl_json_string(jl_buffer *out, jl_text text);
/* Part of a string, without quotes. The text must lie in a record. */
void jl_json_characters(jl_buffer *out, jl_text text);
/* Only for a field that the object holds. */
void jl_json_value(jl_buffer *out, const jl_object *object, jl_field field);
/* The object without the fields whose presence bits are in `omitted`. */
void jl_json_object(jl_buffer *out, const jl_object *object, uint64_t omitted);
/* See jl_blanks. */
void jl_json_with_blanks(jl_buffer *out, const jl_object *record, uint64_t blanks, size_t *offsets);

#endif
