/* Figures and a log's text as people read them. */
#ifndef JL_WORDING_H
#define JL_WORDING_H

#include "base/memory.h"
#include "record/object.h"

#define JL_MEGABYTE (1024.0 * 1024.0)

/* The most characters of a name or cause that a report shows, and of a path. */
enum { JL_NAME_WIDTH = 60, JL_PATH_WIDTH = 1024 };

/* In characters. */
size_t jl_width_of(jl_text text);
/* Writes it on one line, with nothing that steers a terminal, and cut short with dots beyond
 * `width`. */
void jl_say_text(jl_buffer *out, jl_text text, size_t width);

/* The bare figure, to the microsecond. */
void jl_say_ms(jl_buffer *out, double ns);
/* In the units that suit it: `840 ms`, `12.4 s`, `3 h 05 min`. */
void jl_say_time(jl_buffer *out, double ns);
void jl_say_size(jl_buffer *out, double bytes);
/* `1 cycle`, `2 cycles`. */
void jl_say_count(jl_buffer *out, int64_t count, const char *noun);
/* Characters `first` to `end` of `YYYY-MM-DD hh:mm:ss.mmm`, in UTC. */
void jl_say_date(jl_buffer *out, int64_t utc_ns, size_t first, size_t end);
enum { JL_MONTH_AT = 5, JL_DAY_END = 10, JL_HOUR_AT = 11, JL_MINUTE_END = 16, JL_SECOND_END = 19 };

/* Ends a table's row with the record's time and its file and line, without the source's folder. */
void jl_say_when_and_where(jl_buffer *out, const jl_object *record);
/* The same in a sentence: `0.730 s, gc.log:3`. Without them, `before` is left out too. */
void jl_say_place(jl_buffer *out, const char *before, const jl_object *record);

/* Names a run by its source, number, sender and labels: `gc.log, run 2, shop-1, pid 7`. */
void jl_say_title(jl_buffer *out, const jl_object *identity);

#endif
