#include "read_file.h"

#include <stdio.h>

#include "check.h"

jl_buffer read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    check(file != NULL, "cannot read %s", path);
    jl_buffer content = {0};
    char bytes[4096];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        jl_buffer_add(&content, (jl_text){bytes, count});
    (void)fclose(file);
    return content;
}
