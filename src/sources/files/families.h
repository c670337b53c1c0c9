/* Files whose names may be those of one rotated log, such as `gc.2.log` and `gc.log`, but may also
 * be those of different JVMs. They join one set only where the content of one carries on from that
 * of another. */
#ifndef JL_FILES_FAMILIES_H
#define JL_FILES_FAMILIES_H

#include "sources/files/sets.h"

/* Settles `family`, from all the names together. It is NULL where there is no doubt. */
void families_find(pieces *pieces);
/* Once the files have been probed, changes `set` where they continue one another, and clears
 * `family`. */
void families_join(pieces *pieces);

#endif
