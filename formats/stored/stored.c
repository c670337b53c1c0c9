#include "formats/stored/stored.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

#include "base/limits.h"
#include "formats/stored/from_json.h"
#include "formats/stored/msgpack_input.h"

/* A record's place is its line, or else where `input` stands. */
typedef struct place {
    int64_t line;
    const jl_msgpack_input *input;
} place;

static void reject(const jl_stored_sink *sink, place at, const char *reason) {
    jl_buffer message = {0};
    if (at.input)
        jl_buffer_printf(&message, "record %" PRId64 ", at byte %" PRId64 ": ", at.input->number,
                         at.input->dropped + (int64_t)at.input->start);
    jl_buffer_printf(&message, "bad record: %s", reason);
    sink->reject(sink->user, at.line, message.bytes);
    jl_buffer_free(&message);
}

static bool take(const jl_stored_sink *sink, place at, json_t *tree) {
    jl_buffer fault = {0};
    bool good = jl_record_from_json(sink->record, tree, &fault);
    json_decref(tree);
    if (good) {
        sink->take(sink->user);
    } else {
        jl_buffer_putc(&fault, '\0');
        reject(sink, at, fault.bytes);
    }
    jl_buffer_free(&fault);
    return good;
}

static void read_json_line(jl_text text, int64_t line, const jl_stored_sink *sink) {
    place at = {line, NULL};
    json_error_t error;
    json_t *tree =
        json_loadb(text.at, text.length, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, &error);
    if (tree)
        take(sink, at, tree);
    else if (jl_text_is(text, "{"))
        reject(sink, at, "a record must be on one line; 'jq -c' writes them so");
    else
        reject(sink, at, text.length >= JL_MAX_STORED_BYTES ? "it is too long" : error.text);
}

static void read_msgpack(void **state, jl_text bytes, const jl_stored_sink *sink) {
    if (!*state)
        *state = jl_allocate(sizeof(jl_msgpack_input));
    jl_msgpack_input *input = *state;
    jl_msgpack_input_feed(input, bytes);
    place at = {0, input};
    json_t *tree;
    for (const char *fault; jl_msgpack_input_next(input, !bytes.length, &tree, &fault);) {
        if (!tree)
            reject(sink, at, fault);
        else if (!take(sink, at, tree))
            jl_msgpack_input_distrust(input);
    }
    if (!bytes.length)
        jl_msgpack_input_free(input);
}

static void free_msgpack(void *state) {
    jl_msgpack_input_free(state);
    free(state);
}

const jl_stored_format jl_stored_jsonl = {.read_line = read_json_line};
const jl_stored_format jl_stored_msgpack = {.read_bytes = read_msgpack, .free_state = free_msgpack};

const jl_stored_format *jl_stored_find(const char *name) {
    if (strcmp(name, "jsonl") == 0)
        return &jl_stored_jsonl;
    return strcmp(name, "msgpack") == 0 ? &jl_stored_msgpack : NULL;
}
