/* The options and tokens of every parser. */
%require "3.6"
%expect 0
%define api.pure full
%define api.token.raw
%define api.token.prefix {T_}
%define api.value.type {jl_semantic}

%code requires {
#include "grammar/common/scanning.h"
}

%code top {
#define YYMALLOC(size) jl_reallocate(NULL, size)
#define YYFREE jl_free
}

%token JUNK
%token EOL
