/* libarchive, loaded when an input needs it. With the libraries that it links, it would otherwise
 * take most of the time of converting a short log. */
#ifndef JL_LIBARCHIVE_H
#define JL_LIBARCHIVE_H

#include <archive.h>
#include <archive_entry.h>
#include <stdbool.h>

#define JL_ARCHIVE_FUNCTIONS(EACH)                                                                 \
    EACH(entry_filetype)                                                                           \
    EACH(entry_pathname)                                                                           \
    EACH(entry_pathname_utf8)                                                                      \
    EACH(error_string)                                                                             \
    EACH(read_data_block)                                                                          \
    EACH(read_free)                                                                                \
    EACH(read_new)                                                                                 \
    EACH(read_next_header)                                                                         \
    EACH(read_open)                                                                                \
    EACH(read_support_format_empty)                                                                \
    EACH(read_support_format_raw)

typedef struct jl_libarchive {
#define MEMBER(name) __typeof__(archive_##name) *(name);
    JL_ARCHIVE_FUNCTIONS(MEMBER)
#undef MEMBER
    int (*support)(struct archive *);
} jl_libarchive;

/* `support` names the function that enables one filter or format. False if it is not installed. */
bool jl_libarchive_load(jl_libarchive *library, const char *support);

#endif
