#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void *checked(void *block) {
    if (!block)
        jl_fatal("out of memory");
    return block;
}

void *jl_allocate(size_t size) {
    return checked(calloc(1, size));
}

void *jl_reallocate(void *block, size_t size) {
    return checked(realloc(block, size));
}

char *jl_duplicate(jl_text text) {
    return memcpy(jl_allocate(text.length + 1), text.at, text.length);
}

void jl_buffer_grow(jl_buffer *buffer, size_t more) {
    size_t needed = buffer->length + more + 1;
    size_t roomy = buffer->capacity + buffer->capacity / 2 + 256;
    buffer->capacity = needed > roomy ? needed : roomy;
    buffer->bytes = jl_reallocate(buffer->bytes, buffer->capacity + JL_SLACK);
}

void jl_buffer_free(jl_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (jl_buffer){0};
}

void jl_buffer_printf(jl_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        jl_fatal("text too long to format");
    char *to = jl_buffer_reserve(buffer, (size_t)length);
    va_start(arguments, format);
    buffer->length += (size_t)vsnprintf(to, (size_t)length + 1, format, arguments);
    va_end(arguments);
}
