/* A scanner allocates and fails as the rest of the library does: see src/base/guard.h. */
%option noyyalloc noyyrealloc noyyfree

%{
#define YY_FATAL_ERROR(reason) jl_fatal(reason)

void *yyalloc(yy_size_t size, yyscan_t scanner) { return jl_reallocate(NULL, size); }
void *yyrealloc(void *block, yy_size_t size, yyscan_t scanner) { return jl_reallocate(block, size); }
void yyfree(void *block, yyscan_t scanner) { jl_free(block); }
%}
