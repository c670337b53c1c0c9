/* Numbers as text, without printf: using it costs a third of the program's speed. */
#ifndef JL_DIGITS_H
#define JL_DIGITS_H

#include <stdint.h>

/* Room that either function may use. Each returns the end of what it wrote. */
enum { JL_DIGITS_ROOM = 40 };

char *jl_write_integer(char *to, int64_t number);
/* Always with a decimal point, and with the fewest decimals that read back the same. */
char *jl_write_real(char *to, double real);

#endif
