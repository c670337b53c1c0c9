/* Parsers with different zones run at once, each on its own thread. */
#include <inttypes.h>
#include <jvmlog.h>
#include <pthread.h>
#include <string.h>

#include "check.h"

enum { PARSERS = 20, LINES = 100 };

typedef struct job {
    const char *zone;
    int64_t expected_seconds;
    int dated;
} job;

static pthread_barrier_t together;

static int check_time(void *user, jvmlog_record *record) {
    job *self = user;
    int64_t time_ns;
    const char *json;
    check(jvmlog_encode(record, JVMLOG_JSON, &json, NULL) == JVMLOG_OK, "not encoded");
    if (strstr(json, "\"kind\":\"gc_pause\"")) {
        check(jvmlog_get_integer(record, "@timestamp", &time_ns) == JVMLOG_OK, "%s", json);
        check(time_ns / 1000000000 == self->expected_seconds, "%s: %s", self->zone, json);
        self->dated++;
    }
    return 0;
}

static void *parse(void *user) {
    /* The stamp is 1782907200 in UTC. The other lines bring in Jansson, iconv and the secrets. */
    static const char lines[] =
        "INFO   | jvm 1    | 2026/07/01 12:00:00 | GC(0) Pause Full 9M->2M(20M) 0.000ms\n"
        "{\"stream\":\"stdout\",\"log\":\"CommandLine flags: -Dpassword=\xC3\xA9\\n\"}\n";
    const job *self = user;
    for (int i = 0; i < PARSERS; i++) {
        pthread_barrier_wait(&together);
        jvmlog_parser *parser;
        check(jvmlog_open(&parser, 0, check_time, NULL, user) == JVMLOG_OK, "not opened");
        check(jvmlog_set(parser, JVMLOG_TIMEZONE, self->zone) == JVMLOG_OK, "no %s", self->zone);
        for (int line = 0; line < LINES; line++)
            check(jvmlog_feed(parser, lines, strlen(lines)) == JVMLOG_OK, "not fed");
        check(jvmlog_finish(parser) == JVMLOG_OK, "not finished");
        jvmlog_close(parser);
    }
    return NULL;
}

int main(void) {
    job jobs[] = {{"Europe/Paris", 1782907200 - 2 * 3600, 0},
                  {"America/New_York", 1782907200 + 4 * 3600, 0}};
    pthread_t threads[2];
    check(pthread_barrier_init(&together, NULL, 2) == 0, "no barrier");
    for (int i = 0; i < 2; i++)
        check(pthread_create(&threads[i], NULL, parse, &jobs[i]) == 0, "no thread");
    for (int i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
        check(jobs[i].dated == PARSERS * LINES, "%s: %d pauses", jobs[i].zone, jobs[i].dated);
    }
    return 0;
}
