/* The tokens of a GraalVM native image's GC log. */
%include "../common/scanner_head.l"
%option prefix="jl_graal_"

%top{
#include "graal.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_graal_scanner_##function
}

%{
/* Only its first token shows that a line is a native image's, so that is read again in parts. */
#define BRACKET(token) { yyless(1); THEN(FIGURES) return T_##token; }
#define CAUSE_IS(words) THEN(FIGURES) VALUE(CAUSE, text, JL_LITERAL(words))
%}

%x SURE_PREFIXED PREFIXED SURE_BARE BARE FIGURES CAUSE REST

MSEC        {INT}" msec: "
COLLECTION  ("Incremental"|"Full")" GC ("
MEGABYTES   [0-9]+[.,][0-9][0-9]"M"
ALLOCATION  "Collect on allocation"|"CollectOnAllocation"("."[A-Za-z]+)?
SYSTEM_GC   "java.lang.System.gc()"
WORD        [A-Za-z][A-Za-z.]*"()"?

%%

%{
    BEFORE_TOKEN();
%}

<SURE_PREFIXED,PREFIXED>{
"Using Serial GC"                       THEN(FIGURES) return T_USING;
("Heap"|"GC")" policy:"|"Maximum young generation size:"|"Aligned chunk size:"  THEN(REST) TEXT(SETTING, 0, 1);
"Large array threshold:"                THEN(REST) TEXT(LAST_SETTING, 0, 1);
"Maximum heap size:"                    THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_MAX_BYTES);
"Minimum heap size:"                    THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_MIN_BYTES);
"Memory:"                               THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_MEMORY_BYTES);
{ALLOCATION}|{SYSTEM_GC}|"Hinted GC"    RETRY(CAUSE)
"Eden:"/" "{MEGABYTES}                  THEN(FIGURES) VALUE(SPACE, field, JL_SPACES_EDEN);
"Survivor:"/" "{MEGABYTES}              THEN(FIGURES) VALUE(SPACE, field, JL_SPACES_SURVIVOR);
"Old:"/" "{MEGABYTES}                   THEN(FIGURES) VALUE(SPACE, field, JL_SPACES_OLD);
"Free:"/" "{MEGABYTES}                  THEN(FIGURES) return T_FREE;
"Tenuring age:"                         THEN(FIGURES) return T_TENURING_AGE;
"Pause "?{COLLECTION}                   RETRY(FIGURES)
}

<PREFIXED>{
"Verifying "("Before"|"During"|"After")" GC"[^\n]*  return T_REMARK;
    /* Causes are an open set, but HotSpot's lines without figures are not among them. */
("Pause"|"Concurrent"|"Garbage Collection"|"Major"|"Minor"|"Using"|"Marking"|"Summary"|"Adjust"|"Compaction"|"Pre "|"Post "|"Phase")[A-Za-z. ]*  return T_JUNK;
{WORD}(" "{WORD})*                      RETRY(CAUSE)
}

<SURE_BARE,BARE>{
"[Heap policy parameters:"              THEN(FIGURES) return T_PARAMETERS;
"["{MSEC}?{COLLECTION}                  BRACKET(OPEN_BRACKET)
"[["({MSEC}|{INT})" "+"GC: before"      BRACKET(OPEN_BRACKET)
"["({MSEC}|{INT})" "+"GC: after"        BRACKET(OPEN_BRACKET)
"PrintGCSummary:"                       THEN(FIGURES) return T_SUMMARY;
("Collected"|"Allocated")" "("chunk"|"object")" bytes:"  THEN(FIGURES) TEXT(ROW, 0, 1);
}

<BARE>{
("Maximum"?"YoungGenerationSize"|"AlignedChunkSize")":"  THEN(REST) TEXT(SETTING, 0, 1);
"LargeArrayThreshold:"                  THEN(REST) TEXT(LAST_SETTING, 0, 1);
"MaximumHeapSize:"                      THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_MAX_BYTES);
"MinimumHeapSize:"                      THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_MIN_BYTES);
"collection time:"                      THEN(FIGURES) return T_COLLECTION_TIME;
"[GC nanoseconds:"                      THEN(FIGURES) return T_TIMERS;
"GCLoad: "{INT}"%"                      THEN(FIGURES) return T_LOAD;
[a-z][A-Za-z]*":"                       THEN(FIGURES) TEXT(TIMER, 0, 1);
"GC summary"                            THEN(FIGURES) return T_HEADING;
(("Incremental"|"Complete")" GC "("count"|"time")|"GC time"|"Run time"|"GC load")":"  THEN(FIGURES) TEXT(ROW, 0, 1);
}

<FIGURES>{
"Pause "?"Incremental GC ("             THEN(CAUSE) VALUE(COLLECTION, number, JL_YOUNG);
"Pause "?"Full GC ("                    THEN(CAUSE) VALUE(COLLECTION, number, JL_FULL);
{INT}" msec:"                           FIGURE(MSEC, jl_nanos(yytext));
"GC: before"                            return T_BEFORE;
"GC: after"                             return T_AFTER;
"epoch:"                                return T_EPOCH;
"cause:"                                THEN(CAUSE) return T_CAUSE_IS;
"policy:"[^\n]*"type: incremental"      VALUE(TYPE, number, JL_YOUNG);
"policy:"[^\n]*"type: complete"         VALUE(TYPE, number, JL_FULL);
"nanoSeconds"                           return T_NANOSECONDS;
"unknown"                               return T_UNKNOWN;
[A-Za-z]+("Bytes"|"Size")":"            TEXT(BYTES_ROW, 0, 1);
[A-Za-z]+"Nanos:"                       TEXT(NANOS_ROW, 0, 1);
[A-Za-z]+"Count:"                       TEXT(ROW, 0, 1);
[A-Za-z]+"Percent:"                     TEXT(PERCENT_ROW, 0, 1);
%include "../common/figures.l"
}

<CAUSE>{
{ALLOCATION}                            CAUSE_IS("Allocation Failure");
{SYSTEM_GC}                             CAUSE_IS("System.gc()");
{WORD}(" "{WORD})*                      THEN(FIGURES) TEXT(CAUSE, 0, 0);
}

<REST>[^]\n]+                           THEN(FIGURES) TEXT(TEXT, 0, 0);

<*>\n                                   return T_EOL;
<*>.                                    return T_JUNK;

%%

static const int conditions[] = {[JL_GRAAL_SURE_PREFIXED] = SURE_PREFIXED, [JL_GRAAL_PREFIXED] = PREFIXED,
                                 [JL_GRAAL_SURE_BARE] = SURE_BARE, [JL_GRAAL_BARE] = BARE};

%include "../common/reader_tail.l"
