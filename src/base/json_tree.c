#include "base/json_tree.h"

#include <errno.h>

#include "base/memory.h"

struct jl_json_tree {
    json_t *root;
};

/* When Jansson 2.14 fails to grow the buffer of a token, it drops a byte and goes on. It then
 * returns a wrong value, aborts, or reads past the buffer. So under a guard, where its allocator is
 * not ours, the text is read as `["xxx...",TEXT]`. The first string grows the buffer enough for any
 * token of the text, and a failure within it is noticed before it ends. */
enum { OPENING, PADDING, SEPARATOR, TEXT, CLOSING, PARTS };

typedef struct padded_text {
    jl_text parts[PARTS]; /* what is left of each; the padding has only a length */
    size_t part;
} padded_text;

static size_t read_padded(void *to, size_t room, void *from) {
    padded_text *padded = from;
    while (padded->part < PARTS && !padded->parts[padded->part].length)
        padded->part++;
    if (padded->part == PARTS || errno == ENOMEM)
        return 0;
    jl_text *part = &padded->parts[padded->part];
    size_t count = part->length < room ? part->length : room;
    if (padded->part == PADDING) {
        memset(to, 'x', count);
        part->length -= count;
    } else {
        memcpy(to, part->at, count);
        *part = jl_text_after(*part, count);
    }
    return count;
}

static json_t *load_padded(jl_text text) {
    /* The buffer grows at each power of two, which the padding's closing quote must not meet. */
    size_t length = 24;
    while (length < text.length)
        length *= 2;
    padded_text padded = {
        .parts = {JL_LITERAL("[\""), {NULL, length}, JL_LITERAL("\","), text, JL_LITERAL("]")}};
    errno = 0;
    return json_load_callback(read_padded, &padded, JSON_ALLOW_NUL, NULL);
}

static const json_t *read_guarded(jl_json_tree *tree, jl_text text) {
    /* A malloc that succeeds at its second way of getting memory may leave ENOMEM behind too. */
    for (int attempt = 0; attempt < 2; attempt++) {
        tree->root = load_padded(text);
        if (tree->root || errno != ENOMEM)
            return json_array_size(tree->root) == 2 ? json_array_get(tree->root, 1) : NULL;
    }
    jl_fatal(JL_NO_MEMORY);
}

static void release(void *block) {
    jl_json_tree *tree = block;
    json_decref(tree->root);
    tree->root = NULL;
}

const json_t *jl_json_tree_read(jl_json_tree **tree, jl_text text) {
    if (!*tree)
        *tree = jl_allocate_owner(sizeof **tree, release);
    release(*tree);
    if (jl_current_guard())
        return read_guarded(*tree, text);
    return (*tree)->root = json_loadb(text.at, text.length, JSON_ALLOW_NUL, NULL);
}

void jl_json_tree_free(jl_json_tree *tree) {
    if (tree)
        release(tree);
    jl_free(tree);
}
