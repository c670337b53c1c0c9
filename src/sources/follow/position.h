/* A place in a file, known by the bytes before it. Those survive renaming, copying and
 * compression, as names and inode numbers do not. */
#ifndef JL_FOLLOW_POSITION_H
#define JL_FOLLOW_POSITION_H

#include "sources/unpack/unpack.h"

enum { HEAD_BYTES = 4096, BEHIND_BYTES = 128 };

/* The hash of a stretch of a file. A length of 0 matches anything. */
typedef struct fingerprint {
    int64_t length;
    uint64_t hash;
} fingerprint;

/* All zero is the start of any file. */
typedef struct position {
    int64_t offset;
    fingerprint head;   /* the first bytes, after the NULs that `copytruncate` leaves */
    fingerprint behind; /* the last bytes before the offset */
    fingerprint all;    /* from the head to the offset, if all that has been read */
} position;

/* Like pread(2), with the offset counted from the start of the extent. */
ssize_t read_extent(jl_extent bytes, char *to, size_t most, int64_t offset);
/* The offset of the first byte that is no NUL, or the extent's length. */
int64_t skip_nuls(jl_extent bytes);

position position_at_end(jl_extent bytes);
/* Checks the head and the bytes behind, which is enough if the inode is the same too. */
bool position_fits(const position *position, jl_extent bytes);
/* Checks every byte that is known. */
bool position_is_in(const position *position, jl_extent bytes);
bool has_head(fingerprint head, jl_extent bytes);
bool is_prefix(jl_extent shorter, jl_extent longer);

/* Reads the bytes behind the position into the block, and `fresh` after them. False if they are not
 * those that were there before. */
bool position_read(const position *position, jl_extent bytes, char *block, size_t size,
                   jl_text *fresh);
/* Moves past `fresh`, which position_read has put in that block. */
void position_advance(position *position, const char *block, jl_text fresh);

#endif
