#ifndef READ_FILE_H
#define READ_FILE_H

#include "base/memory.h"

/* The caller frees the content. */
jl_buffer read_file(const char *path);

#endif
