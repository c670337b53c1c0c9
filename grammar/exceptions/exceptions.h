/* Exceptions: the JVM's own reports of them, and the stack traces that Java code prints. */
#ifndef JL_EXCEPTIONS_H
#define JL_EXCEPTIONS_H

#include "grammar/common/frames.h"
#include "grammar/common/reader.h"

/* The scanner's conditions. The parser reads the first three, and the rest only recognise a line.
 */
enum {
    JL_SCAN_FIRST,
    JL_SCAN_REPORT,
    JL_SCAN_TRACE,
    JL_SCAN_CLOSED,
    JL_SCAN_GC,
    JL_SCAN_LOGGER,
    JL_SCAN_NO_MEMORY,
    JL_SCAN_NO_PACKAGE,
};

/* The reader's modes. */
enum {
    JL_IN_TRACE = 1,
    JL_BEFORE_PLACE, /* in a report's message, or after it */
    JL_BEFORE_THREAD,
    JL_BEFORE_HANDLER,
};

enum {
    JL_MAX_HELD_LINES = 32,
    JL_MAX_PASSED_LINES = 200, /* of the JVM's, between two lines of an event */
};

typedef struct jl_report {
    size_t closer; /* the length of what seems to end the message, or 0 */
    bool doubtful; /* that `>` could as well close a `<` of the message's own */
} jl_report;

typedef struct jl_trace {
    jl_node current;  /* the exception that frames are added to */
    bool whole;       /* it is known to be a trace, and `event` has its lines */
    bool in_message;  /* the next line may be more of the current exception's message */
    bool interrupted; /* another writer's line has come since its latest */
    bool plain;       /* only a frame straight after it can show that its first line is one */
    bool at_entry;    /* the stack may end here */
    bool at_bottom;   /* it all but surely does */
    size_t held;      /* lines that are `unparsed` unless the trace goes on */
    size_t own;       /* the first so many of them are then the trace's */
    size_t said;      /* and those from this one on are message */
    size_t strays;    /* an application's lines before it is known to be a trace */
    size_t depth;     /* of suppression */
    size_t indents[JL_MAX_NESTING];
} jl_trace;

#define JL_STATE_FILE "grammar/exceptions/state.def"
#include "grammar/common/declare_state.h"

/* exceptions.c */
bool jl_exceptions_parse_as(jl_exceptions *e, jl_text text, int condition);
bool jl_exceptions_match(jl_text text, int condition);
/* Whether the current line looks like the JVM's, or is likely to be another grammar's. */
bool jl_exceptions_foreign(const jl_exceptions *e);
/* Marks the event if the exception in `from`, which may be the event, is an OutOfMemoryError. */
void jl_exceptions_note_memory(jl_exceptions *e, const jl_record *from);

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

/* traces.c */
typedef enum jl_heading { JL_PLAIN_NAME, JL_LIKELY_CLASS, JL_CAUSED_BY, JL_SUPPRESSED } jl_heading;

void jl_trace_read(jl_exceptions *e);
void jl_trace_end(jl_exceptions *e);
/* The draft has the exception's type and message. */
void jl_trace_begin(jl_exceptions *e, jl_heading heading);
/* Likewise, for a line that is a whole trace. */
void jl_trace_single(jl_exceptions *e);
void jl_trace_nest(jl_exceptions *e, jl_heading heading, bool circular);
void jl_trace_frame(jl_exceptions *e, jl_text frame);
void jl_trace_omitted(jl_exceptions *e, int64_t frames);

#endif
