/* The files in a tar or a zip, through libarchive. */
#ifndef JL_UNPACK_ENTRIES_H
#define JL_UNPACK_ENTRIES_H

#include "sources/unpack/stream.h"

typedef enum jl_archive_kind { JL_NO_ARCHIVE, JL_TAR, JL_ZIP } jl_archive_kind;

enum { JL_ARCHIVE_MAGIC_BYTES = 512 };

jl_archive_kind jl_archive_kind_of(jl_text head);

typedef struct jl_entry_visitor {
    void *user;
    /* Gets each regular file, and reports any error of its stream. Returns false to stop. */
    bool (*file)(void *user, const char *name, jl_stream *stream);
    /* Gets each fault of the archive itself. */
    void (*failure)(void *user, const char *error);
} jl_entry_visitor;

/* Reads the archive that `input` is at, and any that follow it, to the input's very end, where a
 * compressor keeps its checksum. False if the visitor asked to stop. */
bool jl_read_entries(jl_lookahead *input, const jl_entry_visitor *visitor);

#endif
