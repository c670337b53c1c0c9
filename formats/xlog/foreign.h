/* Lines that are not the JVM's, which pass through without decorators. */
#ifndef JL_FORMATS_XLOG_FOREIGN_H
#define JL_FORMATS_XLOG_FOREIGN_H

#include "base/memory.h"
#include "record/object.h"

/* Writes the lines of an `unparsed` or `app_log` record, and nothing for any other. */
void jl_write_foreign(jl_buffer *out, const jl_object *record);

#endif
