/* What rotation adds to a log's name. */
#ifndef JL_FILES_SET_NAME_H
#define JL_FILES_SET_NAME_H

#include <stdbool.h>
#include <stddef.h>

/* The length of `gc.log.1` in `gc.log.1.gz`. */
size_t uncompressed_name_length(const char *name);
/* The length of `gc.log` in `gc.log.3.current`, `gc.log.1.gz` or `gc.log-20260302`: the endings
 * that only rotation adds. */
size_t set_name_length(const char *name);

/* The set that a file may belong to, although such names also tell JVMs apart: `gc.log` for
 * `gc.2.log`, `gc-2026-03-02.log` or `gc-2.log`. It is NULL for none, and the caller frees it.
 * `like_instance` is set for the last form, which more often numbers JVMs than files. */
char *possible_set_name(const char *name, bool *like_instance);

/* The likeliest set, for a caller that has only the name: as set_name_length, and also `gc.log` for
 * `gc.2.log`. A file with no mark of rotation gives its own path. The caller frees it. */
char *set_name_of(const char *path);

#endif
