#include "process/messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* This is not allocated, since one of the messages is that memory has run out. */
static char kept[8192];
static void (*erase_other_text)(void);

void before_each_message(void (*erase)(void)) {
    erase_other_text = erase;
}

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
    if (erase_other_text)
        erase_other_text();
    (void)fprintf(stderr, "jvmlog: %s\n", message);
}
