/* Prints each pause of the log on standard input:
 *
 *     cc pauses.c $(pkg-config --cflags --libs jvmlog) -o pauses
 *     ./pauses <gc.log
 */
#include <jvmlog.h>
#include <stdio.h>
#include <string.h>

static int print_pause(void *user, jvmlog_record *record) {
    (void)user;
    const char *text;
    size_t length;
    double duration_ns;
    if (jvmlog_get_text(record, "kind", &text, &length) != JVMLOG_OK ||
        length != strlen("gc_pause") || memcmp(text, "gc_pause", length) != 0 ||
        jvmlog_get_real(record, "duration_ns", &duration_ns) != JVMLOG_OK)
        return 0;
    if (jvmlog_get_text(record, "gc.cause", &text, &length) != JVMLOG_OK)
        length = 0;
    /* If the output fails, this stops the parser. */
    return printf("%.3f ms\t%.*s\n", duration_ns / 1e6, (int)length, text) < 0;
}

static void print_warning(void *user, int64_t line, const char *message) {
    (void)user, (void)line;
    (void)fprintf(stderr, "pauses: %s\n", message);
}

int main(void) {
    jvmlog_parser *parser;
    jvmlog_status status = jvmlog_open(&parser, 0, print_pause, print_warning, NULL);
    char bytes[64 * 1024];
    while (status == JVMLOG_OK && !feof(stdin) && !ferror(stdin))
        status = jvmlog_feed(parser, bytes, fread(bytes, 1, sizeof bytes, stdin));
    if (status == JVMLOG_OK)
        status = jvmlog_finish(parser);
    jvmlog_close(parser);
    if (status == JVMLOG_OK && !ferror(stdin))
        return 0;
    (void)fprintf(stderr, "pauses: %s\n",
                  status ? jvmlog_status_text(status) : "the input cannot be read");
    return 1;
}
