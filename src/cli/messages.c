#include "cli/messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/progress.h"

/* This is not allocated, since one of the messages is that memory has run out. */
static char kept[8192];

const char *first_errors(void) {
    return kept;
}

static void keep(const char *message) {
    size_t used = strlen(kept);
    (void)snprintf(kept + used, sizeof kept - used, "%s\n", message);
}

void log_error(const char *format, ...) {
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (unsigned char *c = (unsigned char *)message; *c; c++) {
        if (c[0] == 0xC2 && c[1] >= 0x80 && c[1] < 0xA0)
            c[0] = c[1] = '?';
        if (*c < ' ' || *c == 0x7F)
            *c = '?';
    }
    keep(message);
    progress_erase();
    (void)fprintf(stderr, "jvmlog: %s\n", message);
}

void exit_with_error(const char *reason) {
    log_error("%s", reason);
    exit(EXIT_TROUBLE);
}
