/* Promotion, allocation and the interval between pauses. docs/derived.md gives the methods. */
#ifndef JL_DERIVE_H
#define JL_DERIVE_H

#include "grammar/common/run.h"

void jl_derive(jl_run *run, jl_record *pause);

#endif
