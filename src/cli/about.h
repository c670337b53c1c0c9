/* What the program says about itself. */
#ifndef JL_CLI_ABOUT_H
#define JL_CLI_ABOUT_H

#include "cli/options.h"

/* For any command but CONVERT. */
void about(jl_buffer *out, const options *options);

#endif
