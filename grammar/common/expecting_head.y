/* The start of a push parser that can be asked whether a line would fit before it is given the line.
 * It reduces early only where it has no choice, so what it expects is all in its current state. */
%define api.push-pull push
%define lr.default-reduction consistent
%define parse.error detailed
%include "parser_head.y"
