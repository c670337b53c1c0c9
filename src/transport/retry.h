/* Keeps trying to deliver a batch until that succeeds, or until a stop is requested. */
#ifndef JL_TRANSPORT_RETRY_H
#define JL_TRANSPORT_RETRY_H

#include "transport/transport.h"

/* After a request to stop, or the last batch, the receiver has this long to finish. */
enum { GRACE_MS = 2000 };

typedef struct retry {
    const destination *to;
    int64_t stopping_ms; /* when the request to stop was noticed, or 0 */
    bool given_up;       /* The grace has run out, so every wait fails at once. */
} retry;

/* `attempt` returns NULL, or why it failed. The pause between attempts grows, and a reason is
 * reported only when it changes. */
send_result retry_until_sent(retry *self, const char *(*attempt)(void *user), void *user);
/* An attempt waits with this, which runs the hook. Returns whether `fd` became ready. */
bool retry_await(retry *self, int fd, short events, int milliseconds);

#endif
