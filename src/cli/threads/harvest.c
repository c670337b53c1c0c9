#include "cli/threads/harvest.h"

enum { CACHE_LINE = 64, FETCH_AHEAD = 4096 };

typedef enum entry_kind { RECORD, WARNING, REJECTION } entry_kind;

/* A record's block follows, or a file's name and a message, each with a terminator. */
typedef struct entry {
    entry_kind kind;
    uint32_t size;
    int64_t line;
} entry;

static char *add_entry(harvest *self, entry_kind kind, int64_t line, size_t size) {
    size = sizeof(entry) + (size + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    entry *added = (entry *)jl_buffer_reserve(&self->entries, size);
    *added = (entry){kind, (uint32_t)size, line};
    /* The harvest outgrows the nearest caches, so the room for the next records is fetched now. */
    size_t end = self->entries.length + FETCH_AHEAD + size;
    for (size_t at = end - size; at < end && at < self->entries.capacity; at += CACHE_LINE)
        __builtin_prefetch(self->entries.bytes + at, 1);
    self->entries.length += size;
    return (char *)(added + 1);
}

static void add_record(void *self, const jl_object *record) {
    memcpy(add_entry(self, RECORD, 0, record->next), record, record->next);
}

static void add_message(harvest *self, entry_kind kind, jl_text file, int64_t line,
                        const char *message) {
    size_t size = strlen(message) + 1;
    char *to = add_entry(self, kind, line, file.length + 1 + size);
    memcpy(to, file.at, file.length);
    to[file.length] = '\0';
    memcpy(to + file.length + 1, message, size);
    self->warnings++;
}

static void add_warning(void *self, jl_text file, int64_t line, const char *message) {
    add_message(self, WARNING, file, line, message);
}

static void add_rejection(void *self, jl_text file, int64_t line, const char *message) {
    add_message(self, REJECTION, file, line, message);
}

jl_sink harvest_sink(harvest *self) {
    return (jl_sink){self, add_record, NULL, add_warning, add_rejection};
}

void harvest_clear(harvest *self) {
    self->entries.length = self->warnings = self->first = self->shifted = 0;
}

static entry *entry_at(const harvest *self, size_t offset) {
    return offset < self->entries.length ? (entry *)(self->entries.bytes + offset) : NULL;
}

void harvest_shift(harvest *self, jl_tally lines_and_runs, bool records_too) {
    self->shifted = self->entries.length;
    self->warning_lines = lines_and_runs.lines;
    self->by = records_too ? lines_and_runs : (jl_tally){0};
}

void harvest_replay(const harvest *self, jl_sink sink) {
    entry *one;
    size_t fetched = self->first;
    for (size_t at = self->first; (one = entry_at(self, at)); at += one->size) {
        /* A record is read in jumps, which the processor does not foresee. */
        for (; fetched < at + FETCH_AHEAD && fetched < self->entries.length; fetched += CACHE_LINE)
            __builtin_prefetch(self->entries.bytes + fetched);
        char *content = (char *)(one + 1);
        bool shifted = at < self->shifted;
        if (one->kind == RECORD && sink.record) {
            if (shifted)
                jl_record_shift((jl_object *)content, self->by);
            sink.record(sink.user, (const jl_object *)content);
        } else if (one->kind != RECORD && sink.warn) {
            int64_t line = one->line + (one->line && shifted ? self->warning_lines : 0);
            (one->kind == WARNING ? sink.warn : sink.reject)(sink.user, jl_text_of(content), line,
                                                             content + strlen(content) + 1);
        }
    }
}
