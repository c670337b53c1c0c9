/* Lists a folder, and gives each file in it to its log. */
#ifndef JL_FOLLOW_LISTING_H
#define JL_FOLLOW_LISTING_H

#include "sources/follow/finder.h"

/* A listing is repeated at most so often while files keep changing. */
enum { MOST_ROUNDS = 8 };

/* Only the logs that are stale have their files looked at. */
void list_folder(finder *self, folder *folder);

#endif
