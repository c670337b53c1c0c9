#ifndef FUZZ_PIPELINE_H
#define FUZZ_PIPELINE_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
