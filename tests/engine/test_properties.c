/* What must hold for any input: seeded damage to each corpus log, and what the fuzzer has found. */
#include <glob.h>
#include <jansson.h>
#include <stdio.h>

#include "check.h"
#include "drive.h"
#include "fuzz/fuzz_pipeline.h"
#include "read_file.h"

enum { TRIALS = 8, MOST_BYTES = 16 * 1024 };

static json_t *records_of(jl_text input) {
    jl_buffer output = drive(input, (drive_plan){.format = jl_formats[0], .raw = true});
    json_t *records = json_array();
    for (jl_text rest = jl_buffer_text(&output); rest.length;) {
        jl_text line = jl_text_split(&rest, '\n');
        json_array_append_new(records, json_loadb(line.at, line.length, JSON_ALLOW_NUL, NULL));
    }
    jl_buffer_free(&output);
    return records;
}

static const char *raw_of(const json_t *records, size_t index) {
    return json_string_value(json_object_get(json_array_get(records, index), "raw"));
}

static json_int_t first_line_of(const json_t *record) {
    return json_integer_value(json_object_get(record, "src_line"));
}

static json_int_t count_lines(jl_text text) {
    json_int_t lines = 0;
    for (size_t i = 0; i < text.length; i++)
        lines += text.at[i] == '\n';
    return lines;
}

/* A pause is over once the next has begun, and so is every record that left before it. */
static size_t count_done(const json_t *records, json_int_t whole_lines) {
    size_t done = 0;
    size_t last_pause = 0;
    for (size_t i = 0; i < json_array_size(records); i++) {
        const json_t *record = json_array_get(records, i);
        if (first_line_of(record) > whole_lines)
            break;
        if (strcmp(json_string_value(json_object_get(record, "kind")), "gc_pause") == 0) {
            done = last_pause;
            last_pause = i + 1;
        }
    }
    return done;
}

static void check_cut_keeps_records(const char *name, jl_text log, size_t cut) {
    jl_text start = {log.at, cut};
    json_t *whole = records_of(log);
    json_t *kept = records_of(start);
    for (size_t i = count_done(whole, count_lines(start)); i-- > 0;)
        check(json_equal(json_array_get(whole, i), json_array_get(kept, i)),
              "%s cut at %zu changed %s", name, cut, raw_of(whole, i));
    json_decref(whole);
    json_decref(kept);
}

static bool is_utf8(jl_text text) {
    json_t *string = json_stringn(text.at, text.length);
    json_decref(string);
    return string != NULL;
}

static void check_no_line_is_lost(const char *name, jl_text input) {
    json_t *records = records_of(input);
    while (input.length) {
        jl_text line = jl_text_trim(jl_text_split(&input, '\n'));
        /* A cut can leave what looks like a quotation mark, and `raw` has no envelopes. */
        line = jl_text_trim(jl_text_after(line, jl_text_starts(line, ">")));
        jl_buffer wanted = {0};
        jl_buffer_printf(&wanted, "%.*s", (int)line.length, line.at);
        /* A character that has been cut in two is replaced. */
        bool found = !line.length || !is_utf8(line);
        for (size_t i = 0; !found && i < json_array_size(records); i++)
            found = strstr(raw_of(records, i), wanted.bytes) != NULL;
        check(found, "%s lost a line: %s", name, wanted.bytes);
        jl_buffer_free(&wanted);
    }
    json_decref(records);
}

/* Stretches of the log in a random order, as a full disk or two writers leave it. */
static jl_buffer damage(jl_text log, uint64_t *seed) {
    jl_buffer damaged = {0};
    /* One long line shows that the short ones are no mailer's doing. */
    jl_buffer_printf(&damaged, "%0200d\n", 0);
    for (int i = 0; i < 20; i++) {
        jl_text rest = jl_text_after(log, next_random(seed) % log.length);
        size_t length = next_random(seed) % 600;
        jl_buffer_add(&damaged, (jl_text){rest.at, length < rest.length ? length : rest.length});
    }
    return damaged;
}

static void check_reads_and_formats(jl_text input) {
    LLVMFuzzerTestOneInput((const uint8_t *)input.at, input.length);
}

static void check_log(const char *name, jl_text log) {
    check(log.length >= TRIALS, "a corpus log is too short to damage");
    uint64_t seed = log.length;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        check_reads_and_formats((jl_text){log.at, log.length - trial});
        check_cut_keeps_records(name, log, next_random(&seed) % log.length);
        jl_buffer damaged = damage(log, &seed);
        check_reads_and_formats(jl_buffer_text(&damaged));
        check_no_line_is_lost(name, jl_buffer_text(&damaged));
        jl_buffer_free(&damaged);
    }
}

static void check_finding(const char *name, jl_text input) {
    (void)name;
    check_reads_and_formats(input);
}

static size_t for_each_file(const char *pattern, void (*test)(const char *name, jl_text content)) {
    glob_t paths = {0};
    size_t count = glob(pattern, 0, NULL, &paths) == 0 ? paths.gl_pathc : 0;
    for (size_t i = 0; i < count; i++) {
        jl_buffer content = read_file(paths.gl_pathv[i]);
        content.length = content.length < MOST_BYTES ? content.length : MOST_BYTES;
        test(paths.gl_pathv[i], jl_buffer_text(&content));
        jl_buffer_free(&content);
    }
    globfree(&paths);
    return count;
}

int main(void) {
    check(for_each_file("corpus/*/*.log", check_log) > 0, "run this in the project's folder");
    for_each_file("tests/fuzz/findings/*", check_finding);
    return 0;
}
