#include "cli/signals.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "process/messages.h"
#include "process/waiting.h"

/* `timeout` and some supervisors signal twice, so only a later signal means that we are stuck. */
enum { STUCK_MS = 2000 };

static void on_stop_signal(int signal) {
    int saved = errno;
    if (request_stop() > STUCK_MS)
        _exit(128 + signal);
    errno = saved;
}

bool catch_stop_signals(void) {
    struct sigaction action = {.sa_handler = on_stop_signal};
    if (allow_stop_requests() && sigaction(SIGINT, &action, NULL) == 0 &&
        sigaction(SIGTERM, &action, NULL) == 0)
        return true;
    log_error("cannot catch signals");
    return false;
}

void survive_file_size_limit(void) {
    (void)signal(SIGXFSZ, SIG_IGN);
}
