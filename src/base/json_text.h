/* Jansson's strings as text. */
#ifndef JL_JSON_TEXT_H
#define JL_JSON_TEXT_H

#include <jansson.h>

#include "base/text.h"

/* No text for NULL, or for a value that is not a string. */
static inline jl_text jl_json_text(const json_t *value) {
    return json_is_string(value) ? (jl_text){json_string_value(value), json_string_length(value)}
                                 : JL_NO_TEXT;
}

#endif
