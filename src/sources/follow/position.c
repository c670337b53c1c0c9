#include "sources/follow/position.h"

#include <unistd.h>

#include "base/hash.h"
#include "sources/files/streams.h"

ssize_t read_extent(jl_extent bytes, char *to, size_t most, int64_t offset) {
    int64_t left = bytes.to - bytes.from - offset;
    if (left <= 0)
        return 0;
    return pread(bytes.fd, to, left < (int64_t)most ? (size_t)left : most, bytes.from + offset);
}

int64_t skip_nuls(jl_extent bytes) {
    char block[READ_BYTES];
    int64_t offset = 0;
    if (read_extent(bytes, block, 1, 0) <= 0 || block[0])
        return 0;
#ifdef SEEK_DATA
    /* They are a hole, which may be gigabytes long. */
    int64_t data = lseek(bytes.fd, bytes.from, SEEK_DATA);
    offset = data < bytes.from ? 0 : (data < bytes.to ? data : bytes.to) - bytes.from;
#endif
    for (ssize_t count; (count = read_extent(bytes, block, sizeof block, offset)) > 0;
         offset += count)
        for (ssize_t i = 0; i < count; i++)
            if (block[i])
                return offset + i;
    return offset;
}

static void extend(fingerprint *print, jl_text text) {
    print->hash = jl_hash_more(print->length ? print->hash : JL_EMPTY_HASH, text);
    print->length += (int64_t)text.length;
}

static fingerprint fingerprint_at(jl_extent bytes, int64_t offset, int64_t length) {
    fingerprint print = {0};
    char block[READ_BYTES];
    bytes.to = bytes.to - bytes.from < offset + length ? bytes.to : bytes.from + offset + length;
    for (ssize_t count;
         (count = read_extent(bytes, block, sizeof block, offset + print.length)) > 0;)
        extend(&print, (jl_text){block, (size_t)count});
    return print;
}

static bool is_at(fingerprint print, jl_extent bytes, int64_t offset) {
    if (!print.length)
        return true;
    fingerprint found = fingerprint_at(bytes, offset, print.length);
    return found.length == print.length && found.hash == print.hash;
}

position position_at_end(jl_extent bytes) {
    int64_t length = bytes.to - bytes.from;
    int64_t start = skip_nuls(bytes);
    int64_t behind = length - start < BEHIND_BYTES ? start : length - BEHIND_BYTES;
    return (position){.offset = length,
                      .head = fingerprint_at(bytes, start, HEAD_BYTES),
                      .behind = fingerprint_at(bytes, behind, BEHIND_BYTES)};
}

bool has_head(fingerprint head, jl_extent bytes) {
    return is_at(head, bytes, skip_nuls(bytes));
}

bool position_fits(const position *position, jl_extent bytes) {
    return position->offset <= bytes.to - bytes.from &&
           is_at(position->behind, bytes, position->offset - position->behind.length) &&
           has_head(position->head, bytes);
}

bool position_is_in(const position *position, jl_extent bytes) {
    return position_fits(position, bytes) &&
           is_at(position->all, bytes, position->offset - position->all.length);
}

bool is_prefix(jl_extent shorter, jl_extent longer) {
    char one[HEAD_BYTES];
    char other[HEAD_BYTES];
    int64_t offset = 0;
    for (ssize_t count; (count = read_extent(shorter, one, sizeof one, offset)) > 0;
         offset += count)
        if (read_extent(longer, other, (size_t)count, offset) != count ||
            memcmp(one, other, (size_t)count) != 0)
            return false;
    return offset == shorter.to - shorter.from;
}

bool position_read(const position *position, jl_extent bytes, char *block, size_t size,
                   jl_text *fresh) {
    size_t behind = (size_t)position->behind.length;
    ssize_t count = read_extent(bytes, block, size, position->offset - position->behind.length);
    if (count < (ssize_t)behind ||
        (behind && jl_hash((jl_text){block, behind}) != position->behind.hash))
        return false;
    *fresh = (jl_text){block + behind, (size_t)count - behind};
    return true;
}

void position_advance(position *position, const char *block, jl_text fresh) {
    if (position->all.length || !position->head.length)
        extend(&position->all, fresh);
    size_t room = (size_t)(HEAD_BYTES - position->head.length);
    extend(&position->head, (jl_text){fresh.at, fresh.length < room ? fresh.length : room});
    const char *end = jl_text_end(fresh);
    position->behind.length = 0;
    extend(&position->behind,
           jl_text_between(end - block > BEHIND_BYTES ? end - BEHIND_BYTES : block, end));
    position->offset += (int64_t)fresh.length;
}
