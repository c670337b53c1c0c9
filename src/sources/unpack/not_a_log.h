/* Files that lie beside logs, and whose first bytes show that they are not logs. */
#ifndef JL_UNPACK_NOT_A_LOG_H
#define JL_UNPACK_NOT_A_LOG_H

#include "base/text.h"

/* What to tell the user about such a file, or NULL for any other. The first 32 bytes are enough,
 * and so is the first line. */
const char *jl_not_a_log(jl_text first_bytes);

#endif
