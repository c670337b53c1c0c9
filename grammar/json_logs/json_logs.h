/* Reads one JSON line of a logging framework. */
#ifndef JL_JSON_LOGS_H
#define JL_JSON_LOGS_H

#include "grammar/common/logged.h"
#include "grammar/engine.h"

void *jl_json_logs_open(void);
void jl_json_logs_close(void *reader);
/* The line holds no NUL, and can be longer than JL_MAX_SCANNED_BYTES. */
bool jl_json_logs_read(void *reader, jl_reading *reading, jl_text line, jl_logged *logged);

#endif
