/* --follow and --checkpoint. */
#ifndef JL_FOLLOW_FOLLOW_H
#define JL_FOLLOW_FOLLOW_H

#include "cli/output.h"

/* Reads until a signal comes or, without --follow, until there is nothing more. False on failure.
 */
bool follow(const options *options, output *output);

#endif
