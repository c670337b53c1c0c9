#include "input/libarchive.h"

#include <dlfcn.h>
#include <string.h>

static bool find(void *handle, const char *name, void *function) {
    void *found = dlsym(handle, name);
    memcpy(function, &found, sizeof found);
    return found != NULL;
}

bool jl_libarchive_load(jl_libarchive *library, const char *support) {
    void *handle = dlopen(JL_LIBARCHIVE, RTLD_LAZY);
#define FIND(name) &&find(handle, "archive_" #name, &library->name)
    return handle && find(handle, support, &library->support) JL_ARCHIVE_FUNCTIONS(FIND);
}
