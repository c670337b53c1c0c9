/* The JVM's own reports of the exceptions that are thrown. */
#ifndef JL_EXCEPTIONS_H
#define JL_EXCEPTIONS_H

#include "grammar/common/frames.h"
#include "grammar/common/reader.h"

/* The scanner's conditions. The parser reads the first two, and the rest only recognise a line.
 */
enum {
    JL_SCAN_FIRST,
    JL_SCAN_REPORT,
    JL_SCAN_CLOSED,
    JL_SCAN_GC,
    JL_SCAN_NO_MEMORY,
};

/* The reader's modes. */
enum {
    JL_BEFORE_PLACE = 1, /* in a report's message, or after it */
    JL_BEFORE_THREAD,
    JL_BEFORE_HANDLER,
};

enum {
    JL_MAX_PASSED_LINES = 200, /* of the JVM's, between two lines of an event */
};

typedef struct jl_report {
    size_t closer; /* the length of what seems to end the message, or 0 */
    bool doubtful; /* that `>` could as well close a `<` of the message's own */
} jl_report;

#define JL_STATE_FILE "grammar/exceptions/state.def"
#include "grammar/common/declare_state.h"

/* exceptions.c */
bool jl_exceptions_parse_as(jl_exceptions *e, jl_text text, int condition);
bool jl_exceptions_match(jl_text text, int condition);
/* Marks the event if its exception is an OutOfMemoryError. */
void jl_exceptions_note_memory(jl_exceptions *e);

/* reports.c */
void jl_report_read(jl_exceptions *e, jl_text text);
void jl_report_end(jl_exceptions *e);
void jl_report_type(jl_record *draft, jl_text name);
void jl_report_method(jl_record *draft, jl_text holder, jl_text name, jl_text signature);
/* `message` is the rest of the first line, if the message starts there. */
void jl_report_begin(jl_exceptions *e, jl_text message, int next);
/* `next` is the mode that the line leads to, or 0 if it is the last. */
void jl_report_extend(jl_exceptions *e, int next);
void jl_report_handler(jl_exceptions *e);
void jl_report_resumed(jl_exceptions *e);
void jl_report_searching(jl_exceptions *e);

#endif
