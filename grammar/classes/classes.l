/* The tokens of class loading and unloading. */
%include "../common/scanner_head.l"
%option prefix="jl_classes_"

%top{
#include "classes.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_classes_scanner_##function
}

%x LEGACY NAMED AFTER BRACKETED

%%

%{
    BEFORE_TOKEN();
%}

<LEGACY>"[Loaded "              THEN(NAMED) return T_LOADED;
<NAMED>[^] \n]+                 THEN(AFTER) TEXT(NAME, 0, 0);
<AFTER>"from "                  THEN(BRACKETED) return T_FROM;
<BRACKETED>[^\n]+/"]"           THEN(AFTER) TEXT(TEXT, 0, 0);
<AFTER>"]"                      return T_CLOSE_BRACKET;

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {[JL_CLASSES_LEGACY] = LEGACY};

%include "../common/reader_tail.l"
