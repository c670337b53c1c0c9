#include "base/guard.h"

#include <setjmp.h>
#include <stdlib.h>

typedef struct guarded_call {
    jl_guard *guard;
    jmp_buf exit;
    const char *volatile reason;
} guarded_call;

/* After dlopen, glibc would otherwise allocate this on first use, and abort if it could not. */
#ifdef __GLIBC__
__attribute__((tls_model("initial-exec")))
#endif
static _Thread_local guarded_call *innermost;

static void (*fatal_handler)(const char *reason);

void jl_on_fatal(void (*handler)(const char *reason)) {
    fatal_handler = handler;
}

void jl_fatal(const char *reason) {
    if (innermost) {
        innermost->reason = reason;
        longjmp(innermost->exit, 1);
    }
    if (fatal_handler)
        fatal_handler(reason);
    abort();
}

const char *jl_guard_run(jl_guard *guard, void (*work)(void *argument), void *argument) {
    if (!guard->blocks.next)
        guard->blocks.next = guard->blocks.previous = &guard->blocks;
    guarded_call *outer = innermost;
    guarded_call call = {.guard = guard};
    innermost = &call;
    if (setjmp(call.exit) == 0)
        work(argument);
    innermost = outer;
    return call.reason;
}

void jl_guard_free(jl_guard *guard) {
    for (jl_block *block = guard->blocks.next; block && block != &guard->blocks;) {
        jl_block *next = block->next;
        if (block->release)
            block->release(block + 1);
        free(block);
        block = next;
    }
    *guard = (jl_guard){0};
}

jl_guard *jl_current_guard(void) {
    return innermost ? innermost->guard : NULL;
}
