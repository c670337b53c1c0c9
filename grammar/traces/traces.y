/* A stack trace, over all its lines. The parser is given one line after another. The first that does
 * not fit ends the trace, and is read again as the start of something else. */
%define api.prefix {jl_traces_}
%define api.push-pull push
%parse-param {jl_traces *t} {jl_record *draft}
%include "../common/parser_head.y"

%code requires {
#include "grammar/traces/traces.h"
}

%code {
static void yyerror(jl_traces *t, jl_record *draft, const char *message) {}

#define SET_TEXT(field, text) jl_set_text(draft, JL_##field, text)
#define TAKE(fits) if (!(fits)) YYABORT
}

/* The parts of a heading. NAME could be an ordinary word, and NAMED has other text before it. */
%token <text> UNCAUGHT CLASS NAME NAMED MESSAGE FROM_HANDLER IN_THREAD
%token CAUSED_BY "Caused by:" SUPPRESSED "Suppressed:" WRAPPED_BY "Wrapped by:" CIRCULAR "[CIRCULAR REFERENCE:"
/* Whole lines. A LABEL, such as `Stacktrace:`, could introduce other frames, and OTHER surely does.
 * A STRAY is another writer's, and TEXT is any other line. */
%token <text> FRAME
%token <number> OMITTED SKIPPED
%token CAUSE_FOLLOWS DRIVER "Driver stacktrace:"
%token TEXT LABEL OTHER STRAY

%type <number> heading enclosure

%%

trace:
    outermost
    //> Exception in thread "main" Throws$Oops: could not open
    //>     at Throws.step(Throws.java:39)
    //>     Suppressed: java.lang.IllegalStateException
    //>         ... 1 more
    //> Caused by: java.io.IOException: rust
    //>     ... 1 common frames omitted
    //> Caused by: [CIRCULAR REFERENCE: Throws$Oops: could not open]
  | trace enclosed
  ;

outermost:
    //> java.lang.IllegalStateException: no door
    //>     at app//shop.Door.open(Door.java:14) ~[shop.jar:1.0]
    //>     at java.base/java.lang.Thread.run(Thread.java:840)
    opening stack
    /* Only an uncaught exception, an OutOfMemoryError or one with a cause counts without frames. */
    //> java.lang.OutOfMemoryError: Java heap space
  | opening
    /* With no heading, the frames are a `stack`, or the rest of a trace if a cause follows. */
    //>     at shop.Door.open(Door.java:14)
    //>     at shop.App.main(App.java:9)
  | event stack
  | event
  ;

/* The later lines of the application's event that the trace may belong to. */
event: %empty | event text  { TAKE(jl_trace_hold(t, JL_AS_EVENT)); };

opening:
    event heading    { TAKE(jl_trace_begin(t, (jl_heading)$heading)); }
  | opening message
    /* The event's message has only mentioned the first one. */
  | opening heading  { TAKE(jl_trace_begin_again(t, (jl_heading)$heading)); }
  ;

heading:
    //> org.xml.sax.SAXParseException; lineNumber: 7; columnNumber: 12; Tag is not closed.
    //>     at shop.App.main(App.java:9)
    class               { $$ = JL_LIKELY_CLASS; }
    //> Oops
    //>     at Throws.main(Throws.java:58)
  | NAME said           { $$ = JL_PLAIN_NAME; SET_TEXT(THROWABLE_TYPE, $NAME); }
    //> start failed: java.io.IOException: rust
    //>     at shop.App.main(App.java:9)
  | NAMED said          { $$ = JL_NAMED_CLASS; SET_TEXT(THROWABLE_TYPE, $NAMED); }
  | UNCAUGHT throwable  { $$ = JL_LIKELY_CLASS; SET_TEXT(THROWABLE_THREAD, $UNCAUGHT); }
    /* The JVM prints this when printing the stack trace has failed too. */
    //> Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread "main"
  | FROM_HANDLER IN_THREAD
        { $$ = JL_LIKELY_CLASS; SET_TEXT(THROWABLE_TYPE, $FROM_HANDLER); SET_TEXT(THROWABLE_THREAD, $IN_THREAD); }
  ;

throwable:
    class
    /* An exception that overrides toString need not name its class. */
    //> Exception in thread "main" The door is stuck
    //>     at Throws.main(Throws.java:58)
  | said
  ;
    //> javax.naming.CommunicationException [Root exception is java.net.ConnectException]
    //>     at Throws.main(Throws.java:58)
class: CLASS said  { SET_TEXT(THROWABLE_TYPE, $CLASS); };
said: MESSAGE      { SET_TEXT(THROWABLE_MESSAGE, $MESSAGE); };

text: TEXT | LABEL;
message:
    text   { TAKE(jl_trace_say(t)); }
  | STRAY  { TAKE(jl_trace_stray(t)); }
  ;

stack:
    frame
  | stack frame
    /* Spark quotes an executor's frames before the driver's own. */
    //> org.apache.spark.SparkException: Job aborted
    //>     at shop.Task.run(Task.java:14)
    //> Driver stacktrace:
    //>     at shop.App.main(App.java:9)
  | stack "Driver stacktrace:"  { TAKE(jl_trace_resume_outermost(t)); }
  | stack stray  { TAKE(jl_trace_stray(t)); }
  ;
frame:
    FRAME    { TAKE(jl_trace_frame(t, $FRAME)); }
  | OMITTED  { TAKE(jl_trace_omit(t, $OMITTED, true)); }
    //> java.io.IOException: rust
    //>     at shop.Door.open(Door.java:14)
    //>     ... suppressed 5 lines
    //>     at shop.App.main(App.java:9)
  | SKIPPED  { TAKE(jl_trace_omit(t, $SKIPPED, false)); }
  ;
stray: TEXT | STRAY;

enclosed: enclosing | enclosing stack;
enclosing:
    enclosure throwable  { TAKE(jl_trace_nest(t, (jl_heading)$enclosure, false)); }
  | enclosure circular   { TAKE(jl_trace_nest(t, (jl_heading)$enclosure, true)); }
    /* Gradle puts the cause on the next line. */
    //> java.lang.IllegalStateException: no door
    //>     at shop.App.main(App.java:9)
    //> Caused by:
    //> java.io.IOException: rust
    //>     ... 1 more
  | cause_follows class  { TAKE(jl_trace_nest(t, JL_CAUSED_BY, false)); }
    /* JDK 7 does not say whether it is a cause. */
    //> java.lang.Exception
    //>     at Throws.main(Throws.java:58)
    //>     [CIRCULAR REFERENCE:java.lang.Exception]
  | circular             { TAKE(jl_trace_nest(t, JL_CAUSED_BY, true)); }
    /* Reactor's notes are the message of a suppressed exception. */
    //> java.io.IOException: rust
    //>     at shop.App.main(App.java:9)
    //>     Suppressed: reactor.core.publisher.FluxOnAssembly$OnAssemblyException:
    //> Error has been observed at the following site(s):
    //>     *__checkpoint ⇢ Request to GET /door
    //> Original Stack Trace:
    //>         at shop.Door.open(Door.java:14)
  | enclosing message
  ;
enclosure:
    "Caused by:"   { $$ = JL_CAUSED_BY; }
  | "Suppressed:"  { $$ = JL_SUPPRESSED; }
    /* Logback's %rEx and Dropwizard print the root cause first. */
    //> java.io.IOException: rust
    //>     at shop.Door.open(Door.java:14)
    //> Wrapped by: java.lang.IllegalStateException: no door
    //>     at shop.App.main(App.java:9)
  | "Wrapped by:"  { $$ = JL_WRAPPED_BY; }
  ;
cause_follows: CAUSE_FOLLOWS  { TAKE(jl_trace_hold(t, JL_AS_TRACE)); };
circular: "[CIRCULAR REFERENCE:" class;
