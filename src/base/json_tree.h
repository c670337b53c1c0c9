/* Reading JSON with Jansson, in a way that can run out of memory safely. */
#ifndef JL_BASE_JSON_TREE_H
#define JL_BASE_JSON_TREE_H

#include "base/json_text.h"

/* Owns one value at a time. */
typedef struct jl_json_tree jl_json_tree;

/* Replaces the tree's value, and returns it, or NULL if the text is not JSON. Running out of memory
 * is jl_fatal. `*tree` begins NULL. */
const json_t *jl_json_tree_read(jl_json_tree **tree, jl_text text);
void jl_json_tree_free(jl_json_tree *tree);

#endif
