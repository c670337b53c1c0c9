/* What each call returns, in its turn and out of it. test_records.py checks what is read. */
#include <jvmlog.h>
#include <string.h>

#include "check.h"

#define EXPECT(status, call) check((call) == JVMLOG_##status, "line %d: not " #status, __LINE__)
#define PAUSE(id) "[" #id ".000s][info][gc] GC(" #id ") Pause Full 9M->2M(20M) 1.250ms\n"

typedef struct caller {
    jvmlog_parser *parser;
    jvmlog_record *latest;
    int records, warnings, stop_at;
} caller;

static jvmlog_status feed(const caller *self, const char *text) {
    return jvmlog_feed(self->parser, text, strlen(text));
}

static int count_record(void *user, jvmlog_record *record) {
    caller *self = user;
    self->latest = record;
    EXPECT(OUT_OF_TURN, feed(self, "x"));
    EXPECT(OUT_OF_TURN, jvmlog_finish(self->parser));
    EXPECT(OUT_OF_TURN, jvmlog_set(self->parser, JVMLOG_FILE_NAME, "x"));
    return ++self->records == self->stop_at;
}

static void count_warning(void *user, int64_t line, const char *message) {
    check(line == 0 && strstr(message, "no JVM log found"), "warned: %s", message);
    ((caller *)user)->warnings++;
}

static void begin(caller *self, jvmlog_on_record *on_record) {
    *self = (caller){0};
    EXPECT(OK, jvmlog_open(&self->parser, 0, on_record, count_warning, self));
}

static void count_refusal(void *user, int64_t line, const char *message) {
    check(line == 0 && strstr(message, "'%lvl'"), "warned: %s", message);
    ((caller *)user)->warnings++;
}

static void test_a_layout_that_cannot_be_used_is_explained(void) {
    caller self = {0};
    EXPECT(OK, jvmlog_open(&self.parser, 0, count_record, count_refusal, &self));
    EXPECT(BAD_ARGUMENT, jvmlog_set(self.parser, JVMLOG_LAYOUT, "%d %lvl %m"));
    check(self.warnings == 1, "the caller was not told why");
    EXPECT(OK, jvmlog_set(self.parser, JVMLOG_LAYOUT, "%d %p %m"));
    jvmlog_close(self.parser);
}

static void test_arguments(void) {
    caller self;
    EXPECT(BAD_ARGUMENT, jvmlog_open(&self.parser, 4, count_record, NULL, NULL));
    check(!self.parser, "a parser that did not open is not NULL");
    EXPECT(BAD_ARGUMENT, jvmlog_open(&self.parser, 0, NULL, NULL, NULL));
    EXPECT(BAD_ARGUMENT, feed(&self, "x"));
    jvmlog_close(NULL);
    begin(&self, count_record);
    for (jvmlog_option option = 0; option < JVMLOG_FILE_NAME; option++) {
        EXPECT(BAD_ARGUMENT, jvmlog_set(self.parser, option, "nonsense"));
        EXPECT(BAD_ARGUMENT, jvmlog_set(self.parser, option, ""));
        EXPECT(BAD_ARGUMENT, jvmlog_set(self.parser, option, NULL));
    }
    EXPECT(BAD_ARGUMENT, jvmlog_set(self.parser, JVMLOG_LAYOUT + 1, "x"));
    EXPECT(BAD_ARGUMENT, jvmlog_feed(self.parser, NULL, 1));
    EXPECT(OK, jvmlog_feed(self.parser, NULL, 0));
    EXPECT(OK, feed(&self, "hello\n"));
    EXPECT(OK, jvmlog_finish(self.parser));
    check(self.records == 1 && self.warnings == 1, "bad arguments harmed the parser");
    EXPECT(OUT_OF_TURN, feed(&self, "x"));
    EXPECT(OUT_OF_TURN, jvmlog_get_integer(self.latest, "src_line", &(int64_t){0}));
    jvmlog_close(self.parser);
}

static void test_stopping(void) {
    caller self;
    begin(&self, count_record);
    self.stop_at = 2;
    EXPECT(STOPPED, feed(&self, PAUSE(1) PAUSE(2) PAUSE(3) PAUSE(4) PAUSE(5)));
    EXPECT(STOPPED, feed(&self, PAUSE(6)));
    EXPECT(STOPPED, jvmlog_finish(self.parser));
    jvmlog_close(self.parser);
    check(self.records == 2, "%d records came", self.records);
}

static void test_silence(void) {
    caller self;
    begin(&self, count_record);
    EXPECT(OK, feed(&self, "[1.000s][info][gc,start] GC(1) Pause Full\n" PAUSE(1)));
    check(self.records == 0, "the pause did not wait for its CPU time");
    EXPECT(OK, jvmlog_idle(self.parser));
    check(self.records == 1, "silence did not deliver the pause");
    jvmlog_close(self.parser);
}

static int read_wrongly(void *user, jvmlog_record *record) {
    int64_t number = 7;
    const char *text;
    size_t length;
    EXPECT(ABSENT, jvmlog_get_integer(record, "phases.3.duration_ns", &number));
    EXPECT(ABSENT, jvmlog_get_text(record, "gc.qualifiers.0", &text, &length));
    EXPECT(ABSENT, jvmlog_get_count(record, "phases", &length));
    EXPECT(WRONG_TYPE, jvmlog_get_integer(record, "kind", &number));
    EXPECT(WRONG_TYPE, jvmlog_get_integer(record, "gc.cause", &number));
    EXPECT(WRONG_TYPE, jvmlog_get_text(record, "gc", &text, &length));
    EXPECT(WRONG_TYPE, jvmlog_get_count(record, "gc.qualifiers.0", &length));
    static const char *const unknown[] = {
        "", ".", "0", "gc.", "kind.0", "gc.color", "phases.x.name", "gc.notes.-1"};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        EXPECT(UNKNOWN_FIELD, jvmlog_get_integer(record, unknown[i], &number));
    check(number == 7, "a failure changed the result");
    EXPECT(BAD_ARGUMENT, jvmlog_encode(record, JVMLOG_MSGPACK + 1, &text, &length));
    ((caller *)user)->records++;
    return 0;
}

/* Each parser's memory stays its own while one runs inside the other's callback. */
static int run_another(void *user, jvmlog_record *record) {
    test_stopping();
    const char *json;
    EXPECT(OK, jvmlog_encode(record, JVMLOG_JSON, &json, NULL));
    ((caller *)user)->records += strstr(json, "\"duration_ns\":1250000") != NULL;
    return 0;
}

static void test_callback(jvmlog_on_record *on_record) {
    caller self;
    begin(&self, on_record);
    EXPECT(OK, feed(&self, PAUSE(1) PAUSE(2) PAUSE(3)));
    EXPECT(OK, jvmlog_finish(self.parser));
    jvmlog_close(self.parser);
    check(self.records == 3, "%d records came", self.records);
}

int main(void) {
    test_arguments();
    test_a_layout_that_cannot_be_used_is_explained();
    test_stopping();
    test_silence();
    test_callback(read_wrongly);
    test_callback(run_another);
    return 0;
}
