/* How work that cannot go on ends, so that no caller of an allocation has to check it.
 *
 * The program sets a handler, which exits. The library runs its work under a guard, which lists
 * every block that the work allocates. jl_fatal then jumps out of the work, and the blocks are
 * freed from the list, whatever state the work was in. */
#ifndef JL_BASE_GUARD_H
#define JL_BASE_GUARD_H

#include <stdbool.h>
#include <stddef.h>

/* Leaves the work of this thread's guard, or else calls the handler, or else aborts. */
_Noreturn void jl_fatal(const char *reason);
/* For a program, before it starts any thread. The handler must not return. */
void jl_on_fatal(void (*handler)(const char *reason));

#define JL_NO_MEMORY "out of memory"

/* It comes before each block that is allocated under a guard. */
typedef struct jl_block {
    _Alignas(max_align_t) struct jl_block *previous;
    struct jl_block *next;
    void (*release)(void *block);
} jl_block;

/* All zero is empty. It must not move once it has been used. */
typedef struct jl_guard {
    jl_block blocks; /* the head of a ring */
} jl_guard;

/* Returns NULL, or the reason that jl_fatal was given. Calls may nest. A block that is allocated
 * under a guard may be resized or freed only under that guard. */
const char *jl_guard_run(jl_guard *guard, void (*work)(void *argument), void *argument);
/* Frees every block that is left. */
void jl_guard_free(jl_guard *guard);
/* NULL unless this thread is inside jl_guard_run. */
jl_guard *jl_current_guard(void);

#endif
