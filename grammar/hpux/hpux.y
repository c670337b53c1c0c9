/* The -Xverbosegc log of HP's HotSpot, on HP-UX and NonStop. An event is one line of numbers. */
%define api.prefix {jl_hpux_}
%parse-param {jl_hpux *h}
%include "../common/reader_head.y"

%code requires {
#include "grammar/hpux/hpux.h"
}

%code {
#include "grammar/common/measures.h"
}

/* A decimal is in millionths. */
%token <number> INT DECIMAL
%token GC "<GC:" HEADER "<GCH:" SCAVENGE "-1" CLOSE ">"

%type <number> seconds
%type <change> space

%%

start: line  { YYACCEPT; };

line:
    /* Java 1.2 and 1.3 have 18 fields. The first is -1, or the reason for a full collection. */
    //> <GC: -1 3.118204 1 48 32 3670016 0 3670016 0 196608 393216 0 524288 8388608 1048576 1048576 1310720 0.021400 >
    "<GC:" "-1" figures seconds[stopped] ">" EOL        { jl_hpux_event(h, JL_HPUX_SCAVENGE, 0, 0, $stopped, $stopped); }
    //> <GC: 0 9.402117 1 0 32 1835008 0 3670016 196608 0 393216 524288 655360 8388608 1048576 1048576 1310720 0.140250 >
  | "<GC:" INT[reason] figures seconds[stopped] ">" EOL { jl_hpux_early_full(h, $reason, $stopped); }
    /* Later ones have 20: a type and a detail first, and the time stopped and the whole time last. */
    //> <GC: 1 4 12.500310 7 528 15 33554432 0 33554432 1048576 2097152 4194304 8388608 9437184 67108864 5242880 5242880 16777216 0.018200 0.018200 >
  | "<GC:" INT[type] INT[detail] figures seconds[stopped] seconds[all] ">" EOL
        { jl_hpux_event(h, $type, $detail, 0, $stopped, $all); }
    /* G1's pauses and unfinished cycles have two details, with a point between them. */
    //> <GC: 5 0.1 40.007100 12 0 15 25165824 0 25165824 2097152 3145728 3145728 41943040 44040192 104857600 5242880 5242880 16777216 0.009300 0.009300 >
  | "<GC:" INT[type] DECIMAL[details] figures seconds[stopped] seconds[all] ">" EOL
        { jl_hpux_event(h, $type, $details / JL_MILLIONTHS, $details % JL_MILLIONTHS / (JL_MILLIONTHS / 10), $stopped, $all); }
    /* A line of a file's header is a `message`. */
  | "<GCH:"                                             { jl_hpux_header(h); }
  ;

figures: uptime invocation request threshold spaces;
/* When the event began. */
uptime: DECIMAL                                         { SET(UPTIME_NS, jl_times($DECIMAL, JL_MICROSECOND)); };
invocation: INT                                         { SET(GC_INVOCATIONS, $INT); };
/* The allocation that caused it. */
request: INT                                            { jl_add_size(draft, JL_LITERAL("allocation"), $INT); };
threshold: INT                                          { SET(TENURING_THRESHOLD, $INT); };
spaces: space[eden] space[survivor] space[old] space[perm]  { jl_hpux_spaces(draft, $eden, $survivor, $old, $perm); };
space: INT[before] INT[after] INT[capacity]             { $$ = jl_change_of($before, $after, $capacity); };
seconds: DECIMAL                                        { $$ = jl_times($DECIMAL, JL_MICROSECOND); };
