/* Lines that no rule takes: a `message` if the JVM wrote it, else `unparsed`. */
#ifndef JL_UNMATCHED_H
#define JL_UNMATCHED_H

#include "grammar/common/jvm.h"

/* Makes the record that the current line would be on its own, without writing it. */
void jl_unmatched_make(jl_jvm *jvm, jl_record *record);
/* The text of such a record as the grammars saw it, which may be a copy in `room`. */
jl_text jl_loose_text(const jl_record *record, jl_buffer *room);
/* The same for a line that is known to be the JVM's, with decorators or without. */
void jl_unmatched_message(jl_jvm *jvm, jl_record *record);
/* Makes and writes it, unless it is a message that may go on. */
void jl_unmatched_line(jl_jvm *jvm);
/* Writes part of the current line as `unparsed`. */
void jl_unmatched_unparsed(jl_jvm *jvm, jl_text text);
/* The current line, which the typed record is about to claim, shows that a line held back since
 * jl_unmatched_make is the record's too. Clears `held`. */
void jl_unmatched_reclaim(jl_jvm *jvm, jl_record *record, jl_record *held);
/* Adds the current line to the held message, or else writes that. */
bool jl_unmatched_continue(jl_jvm *jvm);
/* The process that the previous line names, if that was jcmd's `PID:`, or JL_NONE. */
int64_t jl_unmatched_pid(const jl_jvm *jvm);

#endif
