/* Sizes are in bytes, durations in nanoseconds, and decimals and percentages in millionths. */
%token <number> INT DECIMAL PERCENT SIZE DURATION
/* `41M->6M(128M)`, and with the capacity before too, `40M(40M)->0B(35M)`. */
%token <change> CHANGE RESIZE
%token ARROW "->" OPEN "(" CLOSE ")" OPEN_BRACKET "[" CLOSE_BRACKET "]" COMMA "," COLON ":" SLASH "/"
