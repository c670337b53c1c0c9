/* Finds the folders that the names on the command line lead to, and watches them. */
#ifndef JL_FOLLOW_WALK_H
#define JL_FOLLOW_WALK_H

#include "sources/follow/finder.h"

/* Finds the folder, or begins to watch it. */
folder *folder_at(finder *self, const char *prefix);
void remove_folder(finder *self, folder *gone);
void enter_patterns(finder *self);
/* Searches a subfolder, if a pattern leads into it. */
void meet_folder(finder *self, const folder *parent, const char *name);
void remove_lost_folders(finder *self);

#endif
