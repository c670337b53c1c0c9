/* Lines that show a thread dump to have been saved as HTML. */
#ifndef JL_THREADS_HTML_H
#define JL_THREADS_HTML_H

#include "base/text.h"

/* A header with `&quot;`, or a lock line with `&lt;`. */
bool jl_is_escaped_thread_line(jl_text line);
/* A frame with `&lt;init&gt;`. */
bool jl_is_escaped_frame(jl_text line);

#endif
