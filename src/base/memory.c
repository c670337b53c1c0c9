#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void *checked(void *block) {
    if (!block)
        jl_fatal(JL_NO_MEMORY);
    return block;
}

static void *link_block(jl_block *block) {
    block->previous->next = block->next->previous = block;
    return block + 1;
}

void *jl_allocate_owner(size_t size, void (*release)(void *block)) {
    jl_guard *guard = jl_current_guard();
    if (!guard)
        return checked(calloc(1, size));
    jl_block *block = checked(calloc(1, sizeof *block + size));
    *block = (jl_block){&guard->blocks, guard->blocks.next, release};
    return link_block(block);
}

void *jl_allocate(size_t size) {
    return jl_allocate_owner(size, NULL);
}

void *jl_reallocate(void *block, size_t size) {
    if (!jl_current_guard())
        return checked(realloc(block, size));
    if (!block)
        return jl_allocate(size);
    return link_block(checked(realloc((jl_block *)block - 1, sizeof(jl_block) + size)));
}

void jl_free(void *block) {
    if (!block || !jl_current_guard()) {
        free(block);
        return;
    }
    jl_block *header = (jl_block *)block - 1;
    header->previous->next = header->next;
    header->next->previous = header->previous;
    free(header);
}

char *jl_duplicate(jl_text text) {
    return memcpy(jl_allocate(text.length + 1), text.at, text.length);
}

void jl_buffer_grow(jl_buffer *buffer, size_t more) {
    size_t needed = buffer->length + more + 1;
    size_t roomy = buffer->capacity + buffer->capacity / 2 + 256;
    size_t capacity = needed > roomy ? needed : roomy;
    buffer->bytes = jl_reallocate(buffer->bytes, capacity + JL_SLACK);
    buffer->capacity = capacity;
}

void jl_buffer_free(jl_buffer *buffer) {
    jl_free(buffer->bytes);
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
