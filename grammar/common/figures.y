/* Sizes are in bytes, durations in nanoseconds, and decimals and percentages in millionths. */
%token <number> INT DECIMAL PERCENT SIZE DURATION
%token <occupancy> OCCUPANCY
%token ARROW "->" OPEN "(" CLOSE ")" OPEN_BRACKET "[" CLOSE_BRACKET "]" COMMA "," COLON ":" SLASH "/"
