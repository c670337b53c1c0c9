/* The patterns of Logback, Log4j 1 and Log4j 2, as one language. The scanner pairs the brackets,
 * because what a bracket means depends on the word before it. */
%require "3.6"
%expect 0
%define api.pure full
%define api.prefix {jl_patterns_}
%define api.token.prefix {T_}
%define api.value.type {jl_pattern_value}
%param {void *scanner}
%parse-param {jl_builder *b}

%code requires {
#include "grammar/patterns/builder.h"
}

%code top {
#define YYMALLOC(size) jl_reallocate(NULL, size)
#define YYFREE jl_free
}

%code {
int yylex(jl_pattern_value *value, void *scanner);

static void yyerror(void *scanner, jl_builder *b, const char *message) {
    jl_build_fail(b, b->token, "is out of place");
}

/* The conversion with its options, for a fault to point at. */
static const jl_conversion *up_to(jl_conversion *conversion, jl_span options) {
    conversion->span.to = options.to ? options.to : conversion->span.to;
    return conversion;
}
}

%token <text> TEXT OPTION_TEXT NAME DEFAULT
%token <conversion> FIELD ENTRY LOCATION ENCLOSED SILENT WRAPPER
%token <span> NEWLINE PROPERTY CLOSE
%token OPTION
%type <span> options

%%

pattern: %empty | pattern part;

part:
    TEXT                       { jl_build_literal(b, $TEXT); }
  | NEWLINE                    { jl_build_step(b, JL_STEP_NEWLINE, $NEWLINE); }
    /* %-5level   %d{HH:mm:ss}{UTC} */
  | FIELD options              { jl_build_field(b, up_to(&$FIELD, $options)); }
    /* %X   %X{user:-nobody} */
  | ENTRY options              { jl_build_entry(b, up_to(&$ENTRY, $options)); }
    /* %l */
  | LOCATION options           { jl_build_location(b, up_to(&$LOCATION, $options)); }
    /* %correlationId   %esb(){APPLICATION_NAME} */
  | ENCLOSED options           { jl_build_enclosed(b, up_to(&$ENCLOSED, $options)); }
    /* %nopex */
  | SILENT options
    /* %-30(%d [%t])   %clr(%p){faint}   %style{%c}{cyan} */
  | WRAPPER <step>{ $$ = jl_build_open(b, &$WRAPPER); }[first] pattern CLOSE options
                               { jl_build_close(b, &$WRAPPER, $first); }
  | property
  ;

property:
    /* ${LOG_LEVEL_PATTERN:-%5p} */
    PROPERTY NAME pattern CLOSE
    /* ${appName:-shop} */
  | PROPERTY NAME DEFAULT CLOSE  { jl_build_property(b, $NAME, $DEFAULT, (jl_span){$PROPERTY.from, $CLOSE.to}); }
  ;

options:
    %empty                     { $$ = (jl_span){0, 0}; jl_build_forget_options(b); }
  | options OPTION option CLOSE  { $$ = $CLOSE; b->option_count++; }
  ;

option: %empty | option OPTION_TEXT  { jl_build_option_text(b, $OPTION_TEXT); };
