/* Where `--connect` leads. */
#ifndef JL_TRANSPORT_ADDRESS_H
#define JL_TRANSPORT_ADDRESS_H

#include <stdbool.h>

typedef struct address {
    const char *name; /* as the user gave it; NULL for none */
    const char *path; /* of a Unix socket, or NULL */
    char host[256];
    const char *port;
} address;

/* Reports a bad one and returns false. */
bool address_read(address *address, const char *text);

/* A connected socket that does not block, or -1 with `*fault` set. `wait` is given a socket that is
 * still connecting, and returns whether that ended in time. */
int address_connect(const address *address, bool (*wait)(void *user, int fd), void *user,
                    const char **fault);

#endif
