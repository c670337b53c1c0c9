/* Gets batches of records to an agent, one at a time, however long that takes. */
#ifndef JL_TRANSPORT_DELIVERY_H
#define JL_TRANSPORT_DELIVERY_H

#include "cli/options.h"
#include "cli/waiting.h"

typedef struct delivery {
    const options *options;
    const errand *errand;
    int fd; /* -1 if not connected */
    jl_buffer frame;
    uint64_t session, batches;
    int patience_ms;
    int64_t stopping_ms;
    bool doubtful; /* unacknowledged records may have been lost */
} delivery;

delivery delivery_to(const options *options, const errand *errand);
/* Returns once the batch is acknowledged, or sent if there are no acks. If a signal asks to stop
 * and the agent is away, it exits. */
void delivery_send(delivery *self, jl_text batch, size_t count);
/* False if records may have been lost. */
bool delivery_close(delivery *self);

#endif
