/* An iconv descriptor that a guard can close. */
#ifndef JL_BASE_CONVERTER_H
#define JL_BASE_CONVERTER_H

#include <iconv.h>

typedef struct jl_converter {
    iconv_t iconv;
} jl_converter;

/* NULL if iconv does not know one of the encodings. */
jl_converter *jl_converter_open(const char *to, const char *from);
void jl_converter_close(jl_converter *converter);

#endif
