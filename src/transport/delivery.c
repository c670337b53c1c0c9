#include "transport/delivery.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/messages.h"
#include "cli/waiting.h"
#include "formats/forward.h"

enum {
    FIRST_BACK_OFF_MS = 50,
    LONGEST_BACK_OFF_MS = 5000,
    FIRST_PATIENCE_MS = 10000,
    LONGEST_PATIENCE_MS = 160000,
    FAREWELL_MS = 2000,
    REPLY_BYTES = 256,
};

delivery delivery_to(const options *options, const errand *errand) {
    return (delivery){.options = options,
                      .errand = errand,
                      .fd = -1,
                      .session = (uint64_t)now_ns(),
                      .patience_ms = FIRST_PATIENCE_MS};
}

/* The checkpoint has not moved past the batch in hand, so the next run sends it. */
static _Noreturn void give_up(const delivery *self) {
    bool kept = self->options->checkpoint != NULL;
    log_error("%s: stopped with records undelivered; %s", self->options->agent.name,
              kept ? "the next run sends them" : "with --checkpoint the next run would send them");
    _exit(kept ? EXIT_SUCCESS : EXIT_TROUBLE);
}

static void heed_stop(delivery *self) {
    int64_t now = now_ms();
    if (stop_requested() && !self->stopping_ms)
        self->stopping_ms = now;
    if (self->stopping_ms && now - self->stopping_ms > FAREWELL_MS)
        give_up(self);
}

/* False if the time ran out. */
static bool wait_for(delivery *self, int fd, short events, int milliseconds) {
    int64_t deadline = milliseconds == FOR_EVER ? INT64_MAX : now_ms() + milliseconds;
    for (int64_t left; (left = deadline - now_ms()) > 0; heed_stop(self))
        if (await_with(self->errand, fd, events, left < INT_MAX ? (int)left : FOR_EVER))
            return true;
    return false;
}

static bool wait_to_connect(void *self, int fd) {
    return wait_for(self, fd, POLLOUT, FIRST_PATIENCE_MS);
}

static bool is_passing(int error) {
    return error == EAGAIN || error == EINTR;
}

/* An agent that closes a connection without having read it all resets it. */
static void hang_up(delivery *self, bool reset) {
    if (reset && !self->options->style.batched) {
        log_error("%s: the connection broke, and without acks what the agent had not read is lost",
                  self->options->agent.name);
        self->doubtful = true;
    }
    close(self->fd);
    self->fd = -1;
}

/* Writing to a connection that the agent has closed would succeed once, and lose the batch. */
static void notice_closure(delivery *self) {
    char ignored[REPLY_BYTES];
    ssize_t count = recv(self->fd, ignored, sizeof ignored, 0);
    int error = count < 0 ? errno : 0;
    if (count == 0)
        getsockopt(self->fd, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error});
    if (count <= 0 && !is_passing(error))
        hang_up(self, error != 0);
}

/* These return why they failed, or NULL. */

static const char *transmit(delivery *self, jl_text rest) {
    while (rest.length) {
        ssize_t count = send(self->fd, rest.at, rest.length, MSG_NOSIGNAL);
        if (count >= 0)
            rest = jl_text_after(rest, (size_t)count);
        else if (is_passing(errno))
            wait_for(self, self->fd, POLLOUT, FOR_EVER);
        else
            return strerror(errno);
    }
    return NULL;
}

static const char *await_ack(delivery *self, jl_text chunk) {
    char reply[REPLY_BYTES];
    jl_reply found = JL_REPLY_UNFINISHED;
    for (size_t length = 0; found == JL_REPLY_UNFINISHED && length < sizeof reply;) {
        if (!wait_for(self, self->fd, POLLIN, self->patience_ms)) {
            self->patience_ms *= self->patience_ms < LONGEST_PATIENCE_MS ? 2 : 1;
            return "no ack came; Logstash sends none, and needs --no-ack";
        }
        ssize_t count = recv(self->fd, reply + length, sizeof reply - length, 0);
        if (count == 0 || (count < 0 && !is_passing(errno)))
            return count ? strerror(errno) : "the agent closed the connection";
        length += count > 0 ? (size_t)count : 0;
        found = jl_forward_reply((jl_text){reply, length}, chunk);
    }
    return found == JL_REPLY_ACK
               ? NULL
               : "the answer was no ack; the agent must speak Forward, with no TLS or shared key";
}

static const char *attempt(delivery *self, jl_text frame, jl_text chunk) {
    const char *fault = NULL;
    if (self->fd >= 0)
        notice_closure(self);
    if (self->fd < 0)
        self->fd = address_connect(&self->options->agent, wait_to_connect, self, &fault);
    if (self->fd < 0)
        return fault;
    fault = transmit(self, frame);
    if (!fault && chunk.length)
        fault = await_ack(self, chunk);
    if (fault)
        hang_up(self, true);
    return fault;
}

void delivery_send(delivery *self, jl_text batch, size_t count) {
    const options *options = self->options;
    char chunk[sizeof "0123456789abcdef0123456789abcdef"] = "";
    if (options->style.batched) {
        (void)snprintf(chunk, sizeof chunk, "%016" PRIx64 "%016" PRIx64, self->session,
                       ++self->batches);
        self->frame.length = 0;
        jl_forward_batch(&self->frame, &options->style, batch, count, jl_text_of(chunk));
        batch = jl_buffer_text(&self->frame);
    }
    const char *told = NULL;
    int back_off_ms = FIRST_BACK_OFF_MS;
    for (const char *fault; (fault = attempt(self, batch, jl_text_of(chunk))); told = fault) {
        if (fault != told)
            log_error("%s: %s; trying again", options->agent.name, fault);
        wait_for(self, -1, 0, back_off_ms);
        back_off_ms = 2 * back_off_ms < LONGEST_BACK_OFF_MS ? 2 * back_off_ms : LONGEST_BACK_OFF_MS;
    }
    if (told)
        log_error("%s: delivering again", options->agent.name);
}

bool delivery_close(delivery *self) {
    /* With no acks, only the way in which the agent closes shows whether it read everything. */
    if (self->fd >= 0 && !self->options->style.batched) {
        shutdown(self->fd, SHUT_WR);
        if (!poll(&(struct pollfd){.fd = self->fd, .events = POLLIN}, 1, FAREWELL_MS))
            log_error("%s: the agent has not finished reading, so the last records may not arrive",
                      self->options->agent.name);
        notice_closure(self);
    }
    if (self->fd >= 0)
        hang_up(self, false);
    jl_buffer_free(&self->frame);
    return !self->doubtful;
}
