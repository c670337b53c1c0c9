#include "formats/identity.h"

#include <inttypes.h>

#include "formats/json.h"

/* The id is a 128-bit FNV-1a hash of the record. Rotation renames files, so the hash takes the name
 * of the set in place of the file's. A record with no time keeps its file's name, as nothing else
 * may tell it from the same line of another file. */
void jl_write_id(jl_buffer *out, const jl_object *record) {
    enum { PRIME_LOW = 0x13B, PRIME_SHIFT = 88 - 64 };
    uint64_t high = 0x6C62272E07BB0142;
    uint64_t low = 0x62B821756295C58D;
    size_t start = out->length;
    bool timed = jl_holds(record, JL_TIMESTAMP) || jl_holds(record, JL_UPTIME_NS);
    jl_json_object(out, record, jl_bit_of(JL_RAW) | jl_bit_of(JL_SRC_SET) | jl_bit_of(JL_SRC_FILE));
    jl_buffer_add(out, timed ? jl_source_of(record) : jl_string(record, JL_SRC_FILE));
    for (size_t i = start; i < out->length; i++) {
        low ^= (unsigned char)out->bytes[i];
        uint64_t carry = ((low >> 32) * PRIME_LOW + ((low & UINT32_MAX) * PRIME_LOW >> 32)) >> 32;
        high = high * PRIME_LOW + carry + (low << PRIME_SHIFT);
        low *= PRIME_LOW;
    }
    out->length = start;
    jl_buffer_printf(out, "\"%016" PRIx64 "%016" PRIx64 "\"", high, low);
}
