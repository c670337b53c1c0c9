/* The JVM's flags: as one line of options, or as a table with a row for each. */
%define api.prefix {jl_flags_}
%parse-param {jl_reader *r}
%include "../common/reader_head.y"

%code requires {
#include "grammar/flags/flags.h"
}

%code {
#include "grammar/hotspot/details.h"
}

%token <text> OPTION NAME SWITCH TEXT
/* KINDS is `{product}` and the like. ORIGIN has something other than `{default}` after that. */
%token TYPE KINDS ORIGIN NON_DEFAULT "Non-default VM flags:" GLOBAL_FLAGS "[Global flags]" IS "=" WAS_SET ":="
%nterm <text> value

%%

start: line { YYACCEPT; };

line:
    /* jcmd's VM.flags, jinfo -flags and -XX:+PrintCommandLineFlags */
    //> -XX:InitialHeapSize=33554432 -XX:MaxHeapSize=33554432 -XX:MinHeapSize=8388608 -XX:+UseZGC
    options EOL                          { jl_flags_list(r); }
    /* jinfo up to JDK 8 */
    //> Non-default VM flags: -XX:CICompilerCount=2 -XX:MaxHeapSize=33554432 -XX:+UseParallelGC
  | "Non-default VM flags:" options EOL  { jl_flags_list(r); }
    /* VM.flags -all and -XX:+PrintFlagsFinal */
  | "[Global flags]" EOL                 { jl_flags_title(r); }
  | TYPE row EOL                         { jl_flags_row(r); }
  | TYPE flag_meaning row EOL            { jl_flags_row(r); }
  ;

options: option | options option;
option:
    OPTION               { jl_set_more(draft, JL_VM_FLAGS, $OPTION); }
  | flag_meaning OPTION  { jl_set_more(draft, JL_VM_FLAGS, $OPTION); }
  ;

row:
    //> [Global flags]
    //>      intx ActiveProcessorCount                     = -1                                        {product} {default}
    //>      bool UseG1GC                                  = true                                      {product} {ergonomic}
    //>     ccstr ErrorFile                                = /var/log/hs err.log                       {product} {command line}
    NAME "=" value KINDS     { jl_add_setting(draft, $NAME, $value); }
  | NAME "=" SWITCH KINDS    { jl_add_setting(draft, $NAME, jl_text_is($SWITCH, "+") ? JL_LITERAL("true") : JL_LITERAL("false")); }
  | NAME "=" value ORIGIN    { jl_flags_option(r, JL_LITERAL(""), $NAME, $value); }
  | NAME "=" SWITCH ORIGIN   { jl_flags_option(r, $SWITCH, $NAME, JL_NO_TEXT); }
    /* Up to JDK 8 */
    //> [Global flags]
    //>     uintx MaxHeapSize                              := 33554432                            {product}
    //>      bool UseParallelGC                            := true                                {product}
  | NAME ":=" value KINDS    { jl_flags_option(r, JL_LITERAL(""), $NAME, $value); }
  | NAME ":=" SWITCH KINDS   { jl_flags_option(r, $SWITCH, $NAME, JL_NO_TEXT); }
  ;
value: %empty { $$ = JL_LITERAL(""); } | TEXT;

%include "../hotspot/flags.y"
