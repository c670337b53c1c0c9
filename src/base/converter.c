#include "base/converter.h"

#include <errno.h>
#include <stdint.h>

#include "base/memory.h"

static void release(void *block) {
    const jl_converter *converter = block;
    (void)iconv_close(converter->iconv);
}

/* glibc calls an encoding unknown if memory runs out while it loads the encoding's module. At a
 * second attempt, either the memory is back or our own allocation fails too. */
jl_converter *jl_converter_open(const char *to, const char *from) {
    for (int attempt = 0; attempt < 2; attempt++) {
        jl_converter *converter = jl_allocate_owner(sizeof *converter, release);
        converter->iconv = iconv_open(to, from);
        if ((intptr_t)converter->iconv != -1)
            return converter;
        bool no_memory = errno == ENOMEM;
        jl_free(converter);
        if (no_memory)
            jl_fatal(JL_NO_MEMORY);
    }
    return NULL;
}

void jl_converter_close(jl_converter *converter) {
    if (converter)
        release(converter);
    jl_free(converter);
}
