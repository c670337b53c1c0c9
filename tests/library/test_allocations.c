/* Fails each allocation in turn, whichever library makes it: once alone, and once with all those
 * after it. The caller must get JVMLOG_NO_MEMORY or else every record, and nothing may leak. */
#include <errno.h>
#include <glob.h>
#include <iconv.h>
#include <jvmlog.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "check.h"

enum { MOST_BYTES = 64 * 1024, MOST_RECORDS = 4096 };

static struct {
    bool counting, lasting;
    long made, failing, live;
} heap;

/* These replace the allocator of the whole process, and pass on to the sanitizer's or glibc's. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))
#define EXPORTED __attribute__((visibility("default"), used)) UNCHECKED
#define REAL(type, name, ...)                                                                      \
    type glibc_##name(__VA_ARGS__) __asm__("__libc_" #name);                                       \
    type sanitized_##name(__VA_ARGS__) __asm__("__interceptor_" #name) __attribute__((weak))
#define CALL(name) (sanitized_##name ? sanitized_##name : glibc_##name)
REAL(void *, malloc, size_t);
REAL(void *, calloc, size_t, size_t);
REAL(void *, realloc, void *, size_t);
REAL(void, free, void *);

UNCHECKED static bool grant(bool is_new) {
    if (!heap.counting)
        return true;
    heap.made++;
    if (heap.failing && (heap.lasting ? heap.made >= heap.failing : heap.made == heap.failing)) {
        errno = ENOMEM;
        return false;
    }
    heap.live += is_new;
    return true;
}

EXPORTED void *malloc(size_t size) {
    return grant(true) ? CALL(malloc)(size) : NULL;
}

EXPORTED void *calloc(size_t count, size_t size) {
    return grant(true) ? CALL(calloc)(count, size) : NULL;
}

EXPORTED void *realloc(void *block, size_t size) {
    return grant(!block) ? CALL(realloc)(block, size) : NULL;
}

EXPORTED void free(void *block) {
    heap.live -= heap.counting && block;
    CALL(free)(block);
}

typedef struct sample {
    const char *name, *bytes;
    size_t length;
    const char *encoding;
} sample;

/* The first run notes a hash of each record, and the others compare theirs. */
static uint64_t hashes[MOST_RECORDS];
static size_t delivered;
static jvmlog_status encoding_status;

static int take_record(void *user, jvmlog_record *record) {
    const sample *log = user;
    uint64_t hash = 0;
    for (jvmlog_format format = JVMLOG_JSON; format <= JVMLOG_MSGPACK; format++) {
        const char *bytes;
        size_t length;
        if ((encoding_status = jvmlog_encode(record, format, &bytes, &length)) && heap.lasting)
            return 1;
        /* A failure to encode leaves the parser as it was. */
        if (encoding_status)
            check(jvmlog_encode(record, format, &bytes, &length) == JVMLOG_OK, "no second try");
        for (size_t i = 0; i < length; i++)
            hash = hash * 1000003 + (unsigned char)bytes[i];
    }
    check(delivered < MOST_RECORDS, "%s has too many records", log->name);
    if (!heap.failing)
        hashes[delivered] = hash;
    check(hashes[delivered++] == hash, "%s: failing allocation %ld changed a record", log->name,
          heap.failing);
    return 0;
}

static jvmlog_status parse(const sample *log) {
    const char *const options[] = {
        [JVMLOG_TIMEZONE] = "Europe/Paris",
        [JVMLOG_START_TIME] = "2026-03-02T09:14:07",
        [JVMLOG_ENCODING] = log->encoding,
        [JVMLOG_FILE_NAME] = "gc\xFF.log",
        [JVMLOG_LAYOUT] = "%d{ISO8601, Europe/Paris}~%p~%X{user}~%m",
    };
    delivered = 0;
    heap.made = heap.live = 0;
    heap.counting = true;
    jvmlog_parser *parser;
    jvmlog_status status = jvmlog_open(&parser, JVMLOG_RAW, take_record, NULL, (void *)log);
    for (jvmlog_option option = 0; !status && option <= JVMLOG_LAYOUT; option++)
        if (options[option])
            status = jvmlog_set(parser, option, options[option]);
    if (!status) {
        size_t half = log->length / 2;
        /* A failure is returned again by each later call. */
        (void)jvmlog_feed(parser, log->bytes, half);
        (void)jvmlog_idle(parser);
        (void)jvmlog_feed(parser, log->bytes + half, log->length - half);
        status = jvmlog_finish(parser);
    }
    jvmlog_close(parser);
    heap.counting = false;
    return status == JVMLOG_STOPPED ? encoding_status : status;
}

static long fail_each(const sample *log) {
    heap.failing = 0;
    check(parse(log) == JVMLOG_OK && delivered, "%s has no records", log->name);
    size_t records = delivered;
    long allocations = heap.made;
    long refusals = 0;
    for (heap.failing = 1; heap.failing <= allocations; heap.failing++) {
        for (int lasting = 0; lasting < 2; lasting++) {
            heap.lasting = lasting;
            jvmlog_status status = parse(log);
            check(status == JVMLOG_NO_MEMORY || (status == JVMLOG_OK && delivered == records),
                  "%s, allocation %ld: %s, after %zu of %zu records", log->name, heap.failing,
                  jvmlog_status_text(status), delivered, records);
            check(!heap.live, "%s, allocation %ld: %ld leaks", log->name, heap.failing, heap.live);
            refusals += status == JVMLOG_NO_MEMORY;
        }
    }
    check(allocations > 10 && refusals >= allocations, "%s: allocations did not fail", log->name);
    return allocations;
}

static long fail_in_file(const char *path) {
    static char bytes[MOST_BYTES];
    FILE *file = fopen(path, "rb");
    check(file != NULL, "cannot open %s", path);
    size_t length = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);
    return fail_each(&(sample){path, bytes, length, NULL});
}

/* Jansson's buffer grows at certain lengths, which must meet each part of a token. */
static long fail_in_envelopes(void) {
    long allocations = 0;
    for (int width = 1; width < 70; width++) {
        char text[512];
        int length = snprintf(text, sizeof text,
                              "{\"stream\":\"stdout\",\"n\":1.%0*d,\"log\":\"GC(0) Pause Full "
                              "9M->2M(20M) 1.250ms%*s\\n\"}\n",
                              width % 35, 1, width, "");
        allocations += fail_each(&(sample){"an envelope", text, (size_t)length, NULL});
    }
    return allocations;
}

#define SAMPLE(name, text, encoding)                                                               \
    { name, text, sizeof(text) - 1, encoding }

int main(void) {
    static const sample samples[] = {
        SAMPLE("a journal",
               "{\"MESSAGE\":[104,255,1,2,3,4,5,6,7,8,9],\"__REALTIME_TIMESTAMP\":\"1\",\"a\":1,"
               "\"b\":2,\"c\":3,\"d\":4,\"e\":5,\"f\":6,\"g\":{},\"h\":null}\n{\"log\":[}\n",
               NULL),
        SAMPLE("secrets", "CommandLine flags: -Ddb.password=hunter2 -XX:+UseG1GC\n", NULL),
        SAMPLE("UTF-16", "\xFF\xFEh\0i\0\n\0", NULL),
        SAMPLE("EBCDIC", "\x88\x89\x15", "IBM1047"),
    };
    /* glibc keeps an encoding's module loaded for a while, which would count as a leak. */
    iconv_t loaded[] = {iconv_open("UTF-32LE", "UTF-8"), iconv_open("UTF-8", "UTF-16LE"),
                        iconv_open("UTF-8", "IBM1047")};
    long allocations = fail_in_envelopes();
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++)
        allocations += fail_each(&samples[i]);
    glob_t logs;
    check(glob("corpus/*/*.log", 0, NULL, &logs) == 0, "there is no corpus");
    for (size_t i = 0; i < logs.gl_pathc; i++)
        allocations += fail_in_file(logs.gl_pathv[i]);
    globfree(&logs);
    for (size_t i = 0; i < sizeof loaded / sizeof *loaded; i++)
        iconv_close(loaded[i]);
    printf("failed %ld allocations\n", allocations);
    return 0;
}
