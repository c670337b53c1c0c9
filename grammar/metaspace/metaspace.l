/* The tokens of a metaspace report. */
%include "../common/scanner_head.l"
%option prefix="jl_metaspace_"

%top{
#include "metaspace.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_metaspace_scanner_##function
}

%{
#define WHOLE(token, name) { yylval->text = (name); THEN(SKIP) return T_##token; }
#define LABEL(token, head) THEN(FIGURES) TEXT(token, head, 1)
#define SPACE(space) { yylval->pair = (jl_pair){.meaning = JL_SPACES_##space, .value = MATCH(0, 1)}; THEN(FIGURES) return T_SPACE; }
%}

/* OPENING and SURE are only asked whether a line matches (lookahead.l): one that can begin a report,
 * and one that can be nothing else. A line is scanned from LINE, and its
 * first token chooses FIGURES, the REST of a setting, or to SKIP the line. */
%x OPENING SURE LINE FIGURES REST SKIP

AMOUNT    {NUMBER}" "([KMG]"B"|"bytes")
/* `( 78%)`, `( <1%)`. It follows from the other figures. */
SHARE     "("[ <>?0-9]+"%)"
CHUNK     [0-9]+[km]|"specialized"|"small"|"medium"|"humongous"

%%

%{
    BEFORE_TOKEN();
%}

<OPENING>"Usage:"{END}          return T_JUNK;
<OPENING,SURE>{
"Total Usage "[-(]" "*{INT}" loader"  |
"Usage per "("loader"|"space type")":"{END}  |
"Metaspace"{_}"used "{INT}"K, committed "  |
"Non-class:"{_}{AMOUNT}" "("used"|"capacity")  return T_JUNK;
}

<LINE>{
"Metaspace"{_}"used "|"class space"{_}"used "  WHOLE(PRINTOUT, JL_NO_TEXT)
"Usage per "("loader"|"space type")":"  TEXT(BREAKDOWN, 0, 1);
{INT}": CLD "{ADDRESS}[^\n]*    TEXT(LOADER, strcspn(yytext, " "), 0);
[A-Z][A-Za-z]+" - "/[0-9]       THEN(FIGURES) TEXT(SPACE_TYPE, 0, 2);
"Total Usage"(" -")?            THEN(FIGURES) return T_TOTAL_USAGE;
"Usage:"                        return T_USAGE;
"Virtual space:"                return T_VIRTUAL_SPACE;
("Chunk freelists"|"Internal statistics"|"Settings")":"  TEXT(TITLE, 0, 1);
"Waste ("("percentages"|"unused")  WHOLE(TITLE, JL_LITERAL("Waste"))

"Non-"[Cc]"lass"" space"?":"    SPACE(NON_CLASS)
"Class"" space"?":"             SPACE(CLASS)
"Both:"                         SPACE(METASPACE)
    /* With no class space, the one row has no name. */
{INT}" chunk"|{AMOUNT}          { yyless(0); THEN(FIGURES) yylval->pair = (jl_pair){.meaning = JL_SPACES_METASPACE, .value = JL_LITERAL("Both")}; return T_SPACE; }
"-total-:"                      LABEL(TOTAL, 0);
{CHUNK}" chunks"?":"            |
("Total"" word size"?|"deallocated"|"chunk header pool"|"num_"[a-z_]+)":"  |
("Committed unused"|"In free chunks"|[A-Z][a-z ]+" chunks in use")":"  LABEL(LABEL, 0);
"- "[a-z_]+":"/" "[0-9]         LABEL(SETTING, 1);
"MaxMetaspaceSize:"/" "[0-9]    LABEL(LIMIT, 0);
("CompressedClassSpaceSize"|"InitialBootClassLoaderMetaspaceSize"|("Initial"|"Current")" GC threshold")":"  LABEL(SETTING, 0);
("MaxMetaspaceSize"|"CDS"|"MetaspaceReclaimPolicy")":"  THEN(REST) TEXT(MODE, 0, 1);

    /* What `show-classes`, `by-chunktype`, `vslist` and `vsmap` add. */
"Loaded classes"|{INT}("s"?{_}|":"{_}"s"?{_}?)[[A-Za-z_$][^ \n]*{END}  { yyless(yyleng - 1); WHOLE(LISTING, JL_NO_TEXT) }
"Usage by chunk "|"Virtual space "("list"|"map")|"No class space"|"vsl "|"- node #"|"node @"|"- total "{INT}" nodes"  |
{INT}" nodes, current node"|({INT}":"|"["|"commit mask, base ")?"0x"[0-9a-f]{8}  WHOLE(LISTING, JL_NO_TEXT)
    /* What `chunkfreelist` adds. */
"Chunk freelist details:"|"cm "[-a-z]+": "{INT}" chunks"|"-- List[lv"|"total chunks: "{INT}  WHOLE(LISTING, JL_NO_TEXT)
    /* How JDK 25 encodes pointers to classes. */
"UseCompressedClassPointers "|"Narrow klass "|("Encoding"|"Klass"" ID"?)" Range:"|"Protection zone:"|"No protection zone"  WHOLE(LISTING, JL_NO_TEXT)
}

<FIGURES>{
{AMOUNT}                        FIGURE(SIZE, jl_bytes(yytext));
    /* Too little for the scale that was asked for. */
"<0.01 "[KMG]"B"                VALUE(SIZE, number, JL_NONE);
{INT}                           FIGURE(INT, jl_figure_read(yytext).whole);
"(none)"                        VALUE(INT, number, 0);
"used"                          TEXT(USED, 0, 0);
"capacity"                      TEXT(CAPACITY, 0, 0);
"committed"                     TEXT(COMMITTED, 0, 0);
"reserved"                      TEXT(RESERVED, 0, 0);
"with"                          return T_WITH;
("capacity"|"committed")[=:]    TEXT(KEY, 0, 1);
("chunk"|"loader"|"node"|"block"|"item")"s"?|"class""es"?  TEXT(COUNTED, 0, 0);
[a-z+]+                         TEXT(WORD, 0, 0);
{SHARE}|[,.:() \t]|"deallocated:"  ;
}

<REST>[a-z]+                   TEXT(WORD, 0, 0);
<SKIP>[^\n]+\n                  return T_EOL;

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {[JL_METASPACE_OPENING] = OPENING, [JL_METASPACE_SURE] = SURE, [JL_METASPACE_LINE] = LINE};

%include "../common/reader_tail.l"
