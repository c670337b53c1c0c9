/* The tokens of class loading and unloading. */
%include "../common/scanner_head.l"
%option prefix="jl_classes_"

%top{
#include "classes.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_classes_scanner_##function
}

/* A line is scanned from one of these conditions.
 *   UNTAGGED  a line with no unified tags, which may be an application's
 *   TAGGED    a line whose tags show that it is about classes
 *   DETAILS   the addresses and the loader, which the debug level adds
 */
%x UNTAGGED TAGGED DETAILS

/* Its first tokens choose one of these for the rest of the line.
 *   BRACKETED         a legacy `[Loaded` or `[Unloading` line, from the name on
 *   BRACKETED_SOURCE  its source, up to the closing bracket
 *   SOURCE            the source in a unified line
 *   DETAIL            the details after the first addresses
 *   LOADER            the description of the loader among them
 */
%x BRACKETED BRACKETED_SOURCE SOURCE DETAIL LOADER

NAME      [^][ \t\n]+
/* A name that an application would hardly give to anything but a class. */
CLASS     [^][ \t\n:]*("."[A-Z]|"$")[^][ \t\n:]*
/* A source that an application would hardly print for anything but a class. */
ORIGIN    "shared objects file"[^\n]*|"jrt:/"[^\n]*|"__"[A-Za-z_]+"__"|[^\n]*(".jar"|"!/")|"file:"[^\n]*"/"
URL       [a-z:]+":/"[^\n]*

%%

%{
    BEFORE_TOKEN();
%}

    /* Without tags, the name or the source must show that the line is the JVM's. */
<UNTAGGED>{
"[Loaded "({CLASS}[] ]|{NAME}" from "{ORIGIN}"]")       { yyless(7); THEN(BRACKETED) return T_LOADED; }
"[Unloading class "                                     THEN(BRACKETED) return T_UNLOADING_BRACKET;
"[Opened "[^\n]*(".jar"|".zip"|".jsa")"]"               return T_OPENED_BRACKET;
"opened: "[^\n]*("modules"|".jar")                      return T_OPENED;
{NAME}" source: "{ORIGIN}{END}                          |
{CLASS}" source: "({URL}|"instance of "?{CLASS}){END}   |
{CLASS}"/"[0-9][0-9a-fx]*" source: "                    |
"unloading class "{NAME}" "{ADDRESS}                    RETRY(TAGGED)
}

<TAGGED>{
"unloading class "              return T_UNLOADING;
"source: "                      THEN(SOURCE) return T_SOURCE;
}
<SOURCE>[^\n]+                  TEXT(TEXT, 0, 0);

<BRACKETED>{
"from shared objects file by "  return T_SHARED_BY;
"from "                         THEN(BRACKETED_SOURCE) return T_FROM;
"by "                           THEN(BRACKETED_SOURCE) return T_BY;
"]"                             return T_CLOSE_BRACKET;
}
<BRACKETED_SOURCE>[^\n]+/"]"    THEN(BRACKETED) TEXT(TEXT, 0, 0);

<DETAILS>"klass: "{ADDRESS}" super: "{ADDRESS}(" interfaces:"(" "{ADDRESS})*)?  THEN(DETAIL) return T_KLASS;
<DETAIL>{
"loader: ["[^]'\n]*             THEN(LOADER) return T_LOADER;
"bytes: "{INT}                  FIGURE(BYTES, jl_figure_read(yytext + 7).whole);
"checksum: "[0-9a-f]+           TEXT(CHECKSUM, 10, 0);
}
<LOADER>{
"'"[^'\n]+"'"                   TEXT(NAME, 1, 1);
([^]'\n][^]\n]*)?"]"            THEN(DETAIL) return T_CLOSE_BRACKET;
}

<TAGGED,BRACKETED>{
{ADDRESS}                       return T_ADDRESS;
{NAME}                          TEXT(NAME, 0, 0);
}

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {
    [JL_CLASSES_UNTAGGED] = UNTAGGED,
    [JL_CLASSES_TAGGED] = TAGGED,
    [JL_CLASSES_DETAILS] = DETAILS,
};

%include "../common/reader_tail.l"
