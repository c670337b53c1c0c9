/* One line of the JVM's report of an exception. */
%define api.prefix {jl_exceptions_}
%parse-param {jl_exceptions *e}
%include "../common/reader_head.y"

%code requires {
#include "grammar/exceptions/exceptions.h"
}

%code {
#define NO_MESSAGE ((jl_text){0})
}

%token <text> QUOTED TEXT THREAD THROWN_IN VM_SOURCE
%token <number> BCI HANDLER_BCI
%token OBJECT PC CONTINUING SEARCHING
%token EXCEPTION "Exception <a" C2_EXCEPTION "[Exception (): a" METHOD "{method}" IN "in"
%token FOUND_HANDLER "Found matching handler for exception of type" IN_METHOD "in method"
%token FOR_THREAD "for thread" CLOSE ">" COLON ":"

%type <text> rest

%%

start: report { YYACCEPT; };

report:
    //> [0.177s][info][exceptions] Exception <a 'java/io/IOException'{0x00000000ffd4a278}: no "door">
    //>  thrown in interpreter method <{method} {0x00007f1a6f044700} 'open' '()V' in 'Throws'>
    //>  at bci 21 for thread 0x00007f1ae4018540 (main)
    //> [0.177s][info][exceptions] Found matching handler for exception of type "java.io.IOException" in method "open" at BCI: 72
    "Exception <a" type ":" rest EOL  { jl_report_begin(e, $rest, JL_BEFORE_PLACE); }
  | place EOL                         { jl_report_extend(e, JL_BEFORE_THREAD); }
  | position thread EOL               { jl_report_extend(e, JL_BEFORE_HANDLER); }
  | "Found matching handler for exception of type" type "in method" handler EOL  { jl_report_handler(e); }
    //> [0.058s][info][exceptions] Exception <a 'java/lang/ArithmeticException'{0x000000069ec172e0}> (0x000000069ec172e0)
    //> [                        ] thrown [src/hotspot/share/runtime/sharedRuntime.cpp, line 681]
    //> [                        ] for thread 0x00007f8e70018980
  | "Exception <a" type ">" EOL       { jl_report_begin(e, NO_MESSAGE, JL_BEFORE_PLACE); }
    /* JDK 8 */
    //> Exception <a 'java/lang/Error'> (0x00000007427dbbb8) thrown in compiled method <{method} {0x00007fa231600848} 'step' '()V' in 'Throws'> at PC 0x00007fa21d10f4c1 for thread 0x00007fa22c009800
    //> Thread 0x00007fa22c009800 continuing at PC 0x00007fa21d10f3a7 for exception thrown at PC 0x00007fa21d10f4c1
  | "Exception <a" type ">" place position thread EOL  { jl_report_begin(e, NO_MESSAGE, JL_BEFORE_HANDLER); }
  | CONTINUING EOL                    { jl_report_resumed(e); }
    //> [0.130s][info][exceptions] 1 [Exception (): a 'java/lang/Error'{0x000000069eff2e88} in {method} {0x00007fcccda009b8} 'main' '([Ljava/lang/String;)V' in 'Throws' at 0x00007fcce066d29c]
  | c2 type "in" method PC EOL        { jl_report_begin(e, NO_MESSAGE, JL_BEFORE_HANDLER); }
    /* The debug level's steps stay messages, but a handler may follow them. */
  | SEARCHING EOL                     { jl_report_searching(e); }
  ;

c2: "[Exception (): a"  { SET_TEXT(THROWABLE_EXECUTION, JL_LITERAL("C2 compiled")); };
type: QUOTED object     { jl_report_type(draft, $QUOTED); };
object: %empty | OBJECT;
rest: %empty { $$ = JL_NO_TEXT; } | TEXT;

place:
    THROWN_IN method ">"  { SET_TEXT(THROWABLE_EXECUTION, $THROWN_IN); }
  | VM_SOURCE             { SET_TEXT(THROWABLE_VM_SOURCE, $VM_SOURCE); }
  ;
method:
    "{method}" object QUOTED[name] QUOTED[signature] "in" QUOTED[holder]
        { jl_report_method(draft, $holder, $name, $signature); }
  ;
position: %empty | PC | BCI                 { SET(THROWABLE_BCI, $BCI); };
thread: "for thread" | "for thread" THREAD  { SET_TEXT(THROWABLE_THREAD, $THREAD); };
handler: QUOTED HANDLER_BCI  { SET_TEXT(THROWABLE_HANDLER_METHOD, $QUOTED); SET(THROWABLE_HANDLER_BCI, $HANDLER_BCI); };
