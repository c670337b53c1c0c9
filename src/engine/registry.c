/* grammars.def is generated from the list in CMakeLists.txt. */
#include "grammar/grammar.h"

#define GRAMMAR(name) extern const jl_grammar jl_##name##_grammar;
#include "grammars.def"
#undef GRAMMAR

#define GRAMMAR(name) &jl_##name##_grammar,
const jl_grammar *const jl_grammars[] = {
#include "grammars.def"
    NULL};
#undef GRAMMAR

#define GRAMMAR(name) #name,
const char *const jl_grammar_names[] = {
#include "grammars.def"
};

const size_t jl_grammar_count = JL_COUNT(jl_grammar_names);

_Static_assert(JL_COUNT(jl_grammar_names) < JL_MAX_GRAMMARS, "raise JL_MAX_GRAMMARS");
