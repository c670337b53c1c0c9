/* Lines that could be anyone's. They are the report's messages if it goes on after them. */
#include "grammar/crash/crash.h"

void jl_crash_release_held(jl_crash *c, bool goes_on) {
    for (size_t i = 0; i < JL_CRASH_MOST_HELD && jl_record_begun(&c->held[i]); i++) {
        jl_record_clear(goes_on ? &c->held_alone[i] : &c->held[i]);
        jl_unmatched_release(c->reader.jvm, goes_on ? &c->held[i] : &c->held_alone[i]);
    }
}

void jl_crash_hold(jl_crash *c) {
    jl_jvm *jvm = c->reader.jvm;
    if (jl_record_begun(&c->held[JL_CRASH_MOST_HELD - 1]))
        jl_crash_release_held(c, false);
    c->unfamiliar++;
    size_t i = 0;
    while (jl_record_begun(&c->held[i]))
        i++;
    jl_unmatched_make(jvm, &c->held_alone[i]);
    jl_begin(&c->held[i], JL_KIND_MESSAGE, JL_DIALECT_CRASH);
    jl_set_text(&c->held[i], JL_MESSAGE, jvm->line->whole);
    jl_claim(jvm, &c->held[i]);
}

void jl_crash_go_on(jl_crash *c) {
    jl_crash_release_held(c, true);
    c->interrupted = false;
    c->reader.foreign_lines = c->unfamiliar = 0;
}
