#include "transport/address.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/messages.h"

static bool read_host_and_port(address *address, const char *text) {
    const char *colon = strrchr(text, ':');
    if (!colon || !jl_is_digit(colon[1]))
        return false;
    jl_text host = jl_text_between(text, colon);
    if (jl_text_starts(host, "[") && jl_text_ends(host, "]"))
        host = (jl_text){host.at + 1, host.length - 2};
    char *end;
    long port = strtol(colon + 1, &end, 10);
    if (*end || port < 1 || port > 65535 || !host.length || host.length >= sizeof address->host)
        return false;
    memcpy(address->host, host.at, host.length);
    address->port = colon + 1;
    return true;
}

bool address_read(address *address, const char *text) {
    *address = (struct address){.name = text};
    if (jl_text_starts(jl_text_of(text), "tcp://") &&
        read_host_and_port(address, text + strlen("tcp://")))
        return true;
    if (!jl_text_starts(jl_text_of(text), "unix://") || !text[strlen("unix://")]) {
        log_error("'%s' is not an address; write tcp://HOST:PORT or unix://PATH (there is no TLS)",
                  text);
        return false;
    }
    address->path = text + strlen("unix://");
    if (strlen(address->path) < sizeof(struct sockaddr_un){0}.sun_path)
        return true;
    log_error("%s: the path is too long for a socket", text);
    return false;
}

static int open_socket(const struct sockaddr *target, socklen_t length,
                       bool (*wait)(void *user, int fd), void *user, const char **fault) {
    int fd = socket(target->sa_family, SOCK_STREAM, 0);
    int error = fd < 0 || fcntl(fd, F_SETFL, O_NONBLOCK) != 0 || connect(fd, target, length) != 0
                    ? errno
                    : 0;
    if (error == EINPROGRESS) {
        error = ETIMEDOUT;
        if (wait(user, fd))
            getsockopt(fd, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error});
    }
    if (!error)
        return fd;
    *fault = strerror(error);
    if (fd >= 0)
        close(fd);
    return -1;
}

int address_connect(const address *address, bool (*wait)(void *user, int fd), void *user,
                    const char **fault) {
    if (address->path) {
        struct sockaddr_un local = {.sun_family = AF_UNIX};
        memcpy(local.sun_path, address->path, strlen(address->path) + 1);
        return open_socket((struct sockaddr *)&local, sizeof local, wait, user, fault);
    }
    struct addrinfo *found;
    int error = getaddrinfo(address->host, address->port,
                            &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (error) {
        *fault = gai_strerror(error);
        return -1;
    }
    int fd = -1;
    for (const struct addrinfo *one = found; one && fd < 0; one = one->ai_next)
        fd = open_socket(one->ai_addr, one->ai_addrlen, wait, user, fault);
    freeaddrinfo(found);
    /* The end of a batch must not wait for more, since we wait for its ack. */
    if (fd >= 0)
        setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return fd;
}
