/* A stack trace that a JSON value holds as text: one string, or a list of its lines. */
#ifndef JL_JSON_PRINTED_H
#define JL_JSON_PRINTED_H

#include "grammar/json_logs/event.h"

typedef enum jl_printed { JL_NO_TRACE, JL_ONLY_HEADING, JL_ONLY_FRAMES, JL_WHOLE_TRACE } jl_printed;

/* Leaves the value's lines in `event->scratch`, as Java prints them, and says what they are. A
 * trace can follow `preface`, which is left out. */
jl_printed jl_json_read_printed(jl_json_event *event, jl_json_value *value, jl_text preface);

#endif
