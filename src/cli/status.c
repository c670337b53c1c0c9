#include "cli/status.h"

#include <stdlib.h>

#include "process/messages.h"

void exit_with_error(const char *reason) {
    log_error("%s", reason);
    exit(EXIT_TROUBLE);
}
