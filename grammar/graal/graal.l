/* The tokens of a GraalVM native image's GC log. */
%include "../common/scanner_head.l"
%option prefix="jl_graal_"

%top{
#include "graal.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_graal_scanner_##function
}

%{
/* A whole phrase must match to show that a line is a native image's. This gives back all but its
 * bracket, so that the phrase is read again as tokens. */
#define BRACKET(token) { yyless(1); THEN(FIGURES) return T_##token; }
#define CAUSE_IS(words) THEN(FIGURES) VALUE(CAUSE, text, JL_LITERAL(words))
#define GENERATION(name) THEN(FIGURES) VALUE(GENERATION, field, name)
%}

/* A line is scanned from one of these conditions.
 *   PREFIXED                 the newer form, whose lines begin with an uptime
 *   BARE                     the older form, outside a pause
 *   SURE_PREFIXED SURE_BARE  the same, with only the wording that proves a native image
 *   IN_PAUSE                 the older form, with the rows that occur only inside a pause
 *   SUMMARY                  only the older form's summary
 */
%x PREFIXED BARE SURE_PREFIXED SURE_BARE IN_PAUSE SUMMARY

/* Its first tokens choose one of these for the rest of the line.
 *   FIGURES   figures, and the fixed words between them
 *   CAUSE     the cause of a collection
 *   SETTING   the value of a setting
 *   EPILOGUE  the timed steps after a pause
 *   REST      any text after a piece that has no line end
 */
%x FIGURES CAUSE SETTING EPILOGUE REST

MSEC        {INT}" msec: "
COLLECTION  ("Incremental"|"Full")" GC ("
MEGABYTES   [0-9]+[.,][0-9][0-9]"M"
ALLOCATION  "Collect on allocation"|("Sometimes"|"Always")?"CollectOnAllocation"("."[A-Za-z]+)?
SYSTEM_GC   "java.lang.System.gc()"
WORD        [A-Za-z][A-Za-z.]*"()"?
/* An image that has yet to ask how much memory there is prints its whole address space as the
 * limit, 128 TB or more, and a third of that for the young generation. These match from about 90 TB
 * and 9 TB. */
ALL_BYTES   "MaximumHeapSize: "[0-9]{15,}|"Maximum"?"YoungGenerationSize: "[0-9]{14,}
ALL_MEGA    "Maximum "("heap size: "[0-9]{9,}|"young generation size: "[0-9]{8,})"M"

%%

%{
    BEFORE_TOKEN();
%}

<SURE_PREFIXED,PREFIXED>{
"Using Serial GC"                       THEN(FIGURES) return T_USING;
("Heap"|"GC")" policy:"|"Maximum young generation size:"  |
"Aligned chunk size:"|"Large array threshold:"  THEN(SETTING) TEXT(SETTING, 0, 1);
{ALL_MEGA}                              THEN(FIGURES) return T_NO_LIMIT;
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

<SURE_BARE,BARE,IN_PAUSE>{
"[Heap policy parameters:"              THEN(FIGURES) return T_PARAMETERS;
"["{MSEC}?{COLLECTION}                  BRACKET(OPEN_BRACKET)
"[["({MSEC}|{INT})" "+"GC: before"      BRACKET(OPEN_BRACKET)
"["({MSEC}|{INT})" "+"GC: after"        BRACKET(OPEN_BRACKET)
"GC summary"                            THEN(FIGURES) return T_HEADING;
"[GC epilogue "[^:\n]+":"               THEN(EPILOGUE) TEXT(EPILOGUE, 1, 1);
"PrintGCSummary: "{ALL_BYTES}           THEN(FIGURES) return T_SUMMARY_NO_LIMIT;
("Collected"|"Allocated")" "("chunk"|"object")" bytes:"  THEN(FIGURES) TEXT(ROW, 0, 1);
}

<SURE_BARE,BARE,IN_PAUSE,SUMMARY>"PrintGCSummary:"  THEN(FIGURES) return T_SUMMARY;

<IN_PAUSE>{
"["?"Heap:"" "*/\n                      THEN(FIGURES) return T_HEAP;
"["?"Young generation:"" "*/\n          GENERATION(JL_SPACES_YOUNG);
"["?"Eden:"" "*/\n                      GENERATION(JL_SPACES_EDEN);
"["?"Survivors:"" "*/\n                 GENERATION(JL_SPACES_SURVIVOR);
"["?"Old generation:"" "*/\n            GENERATION(JL_SPACES_OLD);
"["?"Unused:"" "*/\n                    GENERATION(JL_GRAAL_UNUSED);
"un"?"aligned chunks:"                  THEN(FIGURES) return T_CHUNK_LIST;
"aligned:"                              RETRY(FIGURES)
"]"                                     RETRY(FIGURES)
{ADDRESS}" ("{ADDRESS}"-"{ADDRESS}")"   THEN(FIGURES) return T_CHUNK;
"|"{ADDRESS}"|"{ADDRESS}", "{ADDRESS}", "{ADDRESS}"|"[ 0-9]+"%|"[ A-Z0-9|]*  THEN(FIGURES) return T_CHUNK;
"["{NUMBER}"s] GC("                     THEN(FIGURES) FIGURE(UPTIME, jl_nanos(yytext + 1));
}

<BARE,IN_PAUSE>{
("Maximum"?"YoungGenerationSize"|"AlignedChunkSize"|"LargeArrayThreshold")":"  THEN(SETTING) TEXT(SETTING, 0, 1);
{ALL_BYTES}                             THEN(FIGURES) return T_NO_LIMIT;
"["?"Native image heap boundaries:"     |
[A-Z][A-Za-z ]+": "{ADDRESS}" "(".."|"-")" "{ADDRESS}  THEN(FIGURES) return T_BOUNDARY;
"MaximumHeapSize:"                      THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_MAX_BYTES);
"MinimumHeapSize:"                      THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_MIN_BYTES);
"collection time:"                      THEN(FIGURES) return T_COLLECTION_TIME;
"[GC nanoseconds:"" "*/\n               THEN(FIGURES) return T_TIMERS;
"GCLoad: "{INT}"%""]"*                  THEN(REST) FIGURE(LOAD, jl_figure_read(yytext + sizeof "GCLoad:").whole);
[a-z][A-Za-z]*":"                       THEN(FIGURES) TEXT(TIMER, 0, 1);
(("Incremental"|"Complete")" GC "("count"|"time")|"GC time"|"Run time"|"GC load")":"  THEN(FIGURES) TEXT(ROW, 0, 1);
}

<IN_PAUSE>"["?[A-Za-z][-A-Za-z0-9 ]*":"/\n  THEN(FIGURES) TEXT(SPACE_NAME, yytext[0] == '[', 1);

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
"Heap:"                                 return T_HEAP;
"un"?"aligned:"                         TEXT(ALIGNMENT, 0, 1);
"nanoSeconds"                           return T_NANOSECONDS;
"unknown"                               return T_UNKNOWN;
[A-Za-z]+("Bytes"|"Size")":"            TEXT(BYTES_ROW, 0, 1);
[A-Za-z]+"Nanos:"                       TEXT(NANOS_ROW, 0, 1);
[A-Za-z]+"Count:"                       TEXT(ROW, 0, 1);
[A-Za-z]+"Percent:"                     TEXT(PERCENT_ROW, 0, 1);
%include "../common/figures.l"
}

    /* From 2022, the heap's layout follows the cause without a break. */
<CAUSE>{
{ALLOCATION}/"Heap:"                    CAUSE_IS("Allocation Failure");
{ALLOCATION}                            CAUSE_IS("Allocation Failure");
{SYSTEM_GC}/"Heap:"                     CAUSE_IS("System.gc()");
{SYSTEM_GC}                             CAUSE_IS("System.gc()");
{WORD}(" "{WORD})*" "?/"Heap:"          THEN(FIGURES) TEXT(CAUSE, 0, 0);
{WORD}(" "{WORD})*                      THEN(FIGURES) TEXT(CAUSE, 0, 0);
}

<SETTING>[^]\n]+                        THEN(FIGURES) TEXT(TEXT, 0, 0);

<EPILOGUE>{
[A-Za-z][A-Za-z ]*":"                   TEXT(STEP, 0, 1);
{INT}"]"                                THEN(REST) FIGURE(INT, jl_figure_read(yytext).whole);
}

    /* What follows a piece that the image prints without a line end. */
<REST>[^\n]+                            VALUE(REST, number, yyleng);

<*>\n                                   return T_EOL;
<*>.                                    return T_JUNK;

%%

static const int conditions[] = {[JL_GRAAL_SURE_PREFIXED] = SURE_PREFIXED, [JL_GRAAL_PREFIXED] = PREFIXED,
                                 [JL_GRAAL_SURE_BARE] = SURE_BARE, [JL_GRAAL_BARE] = BARE,
                                 [JL_GRAAL_IN_PAUSE] = IN_PAUSE, [JL_GRAAL_SUMMARY] = SUMMARY};

%include "../common/reader_tail.l"
%include "../common/trial.l"

void jl_graal_scanner_try(jl_reader *reader, jl_text text, int condition) {
    start_trial(reader->scanner, reader->jvm->reading, text, conditions[condition]);
}
