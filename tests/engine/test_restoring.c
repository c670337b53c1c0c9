/* What a checkpoint saves by name: counts come back, and no name or value can do harm. */
#include <glob.h>
#include <jansson.h>

#include "check.h"
#include "engine/resume.h"
#include "read_file.h"
#include "relay.h"

enum { TRIALS = 50 };

static json_t *state_after(jl_text start) {
    jl_pipeline *pipeline = jl_pipeline_open(&relay_settings, jl_no_sink);
    jl_pipeline_file(pipeline, "gc.log", NULL);
    jl_pipeline_feed(pipeline, start);
    json_t *state = jl_pipeline_save(pipeline);
    jl_pipeline_close(pipeline);
    check(state != NULL, "nothing was saved at the end of a line");
    return state;
}

/* Returns what the rest of the log yields, which is nothing if the state is refused. */
static jl_buffer read_from(json_t *state, jl_text rest) {
    transcript out = {0};
    jl_pipeline *pipeline = jl_pipeline_open(&relay_settings, transcript_sink(&out));
    bool restored = jl_pipeline_restore(pipeline, state);
    if (restored)
        json_decref(jl_pipeline_save(pipeline));
    return transcript_end(&out, pipeline, restored ? rest : JL_NO_TEXT);
}

static void add_lines(jl_buffer *log, const char *line, size_t count) {
    for (size_t i = 0; i < count; i++)
        jl_buffer_puts(log, line);
}

/* The block outlasts `count` fillers, but not twice as many, so `last` is not part of it. */
static void test_count(const char *start, const char *filler, size_t count, const char *last) {
    jl_buffer log = {0};
    jl_buffer_puts(&log, start);
    add_lines(&log, filler, count);
    size_t cut = log.length;
    add_lines(&log, filler, count);
    jl_buffer_puts(&log, last);
    jl_buffer wanted = read_in_one_pass(jl_buffer_text(&log));
    check(is_same_transcript(&wanted, read_with_checkpoint(jl_buffer_text(&log), cut)),
          "a checkpoint lost count of the lines after %s", start);
    jl_buffer_free(&log);
    jl_buffer_free(&wanted);
}

/* The last two lines may be one that was wrapped, so both are held when the stop comes. */
static void test_held_lines(void) {
    jl_text log = JL_LITERAL(
        "                            (thread                             (stack: reserved=12288KB, "
        "committed=12288KB)\n"
        "      [Scan RS (ms): Min: 0.0, Avg: 0.0, Max: 0.0, Diff: 0.0, Sum: 0.0]\n"
        "      [Code Root Scanning (ms): Min: 0.0, Avg: 0.0, Max: 0.0, Diff: 0.0, Sum: 0.0]\n");
    jl_buffer wanted = read_in_one_pass(log);
    check(is_same_transcript(&wanted, read_with_checkpoint(log, log.length)),
          "two held lines were restored as one");
    jl_buffer_free(&wanted);
}

static void test_unknown_names_and_wrong_values(void) {
    const char *start =
        "[0.004s][info][gc] Using G1\n"
        "[0.500s][info][gc,start] GC(0) Pause Young (Normal) (G1 Evacuation Pause)\n";
    jl_text rest = JL_LITERAL("[0.501s][debug][gc,phases,ref] GC(0)     Discovered: 3\n");
    json_t *state = state_after(jl_text_of(start));
    jl_buffer wanted = read_from(state, rest);
    json_t *grammars =
        json_object_get(json_array_get(json_object_get(state, "jvms"), 0), "grammars");
    json_t *wrong = json_pack("{s{si si ss ss s[si]} s{si}}", "unified", "a_later_member", 1,
                              "side", 99, "strength", "kind", "table.scope", "no scope",
                              "table.parents", "", 7, "a_later_grammar", "side", 1);
    check(json_object_update_recursive(grammars, wrong) == 0, "the grammars were not saved");
    check(is_same_transcript(&wanted, read_from(state, rest)), "a wrong value was restored");
    json_decref(wrong);
    json_decref(state);
    jl_buffer_free(&wanted);
}

static json_t *any_value(uint64_t *seed) {
    static const char *const values[] = {
        "0",
        "1",
        "2",
        "3",
        "-1",
        "255",
        "2147483647",
        "4294967295",
        "9223372036854775807",
        "-9223372036854775807",
        "true",
        "null",
        "0.5",
        "\"\"",
        "\"soft\"",
        "\"zgc\"",
        "\"run\"",
        "\"a\\u0000\\nb\"",
        "[1, -9223372036854775807, 9223372036854775807, 0, 0]",
        "{}",
        "[\"A row name that is longer than the room that a table has for the name of a row\"]",
    };
    return json_loads(values[next_random(seed) % JL_COUNT(values)],
                      JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
}

/* Replaces about one in `odds` of the values that are no array or object. */
static json_t *damaged(json_t *value, uint64_t odds, uint64_t *seed) {
    if (!json_is_object(value) && !json_is_array(value))
        return next_random(seed) % odds ? json_incref(value) : any_value(seed);
    json_t *copy = json_copy(value);
    const char *name;
    json_t *member;
    json_object_foreach(value, name, member) {
        json_object_set_new(copy, name, damaged(member, odds, seed));
    }
    /* An entry of the journal is refused unless it begins with its kind. */
    size_t first = json_is_string(json_array_get(value, 0));
    for (size_t i = first; i < json_array_size(value); i++)
        json_array_set_new(copy, i, damaged(json_array_get(value, i), odds, seed));
    return copy;
}

static bool has_text(jl_text lines) {
    while (lines.length)
        if (!jl_text_is_blank(jl_text_split(&lines, '\n')))
            return true;
    return false;
}

static void test_damage(const char *path) {
    jl_buffer log = read_file(path);
    uint64_t seed = log.length;
    for (int i = 0; i < TRIALS; i++) {
        jl_text rest = jl_text_after(jl_buffer_text(&log), next_random(&seed) % log.length);
        take_line(&rest);
        json_t *state = state_after(jl_text_between(log.bytes, rest.at));
        json_t *worse = damaged(state, 2 + next_random(&seed) % 10, &seed);
        jl_buffer found = read_from(worse, rest);
        check(found.length || !has_text(rest), "%s: damage lost the rest", path);
        json_decref(state);
        json_decref(worse);
        jl_buffer_free(&found);
    }
    jl_buffer_free(&log);
}

int main(void) {
    test_count("  S0     S1     E      O\n  0.00  1.00  2.00  3.00\n", "tick\n", 60000,
               "  0.00  1.00  2.00  3.00\n");
    test_count("#\n# A fatal error has been detected by the Java Runtime Environment:\n#\n"
               "---------------  T H R E A D  ---------------\n",
               "some words\n", 400, "END.\n");
    test_held_lines();
    test_unknown_names_and_wrong_values();
    glob_t logs = {0};
    check(glob("corpus/*/*.log", 0, NULL, &logs) == 0, "run this in the project's folder");
    for (char **path = logs.gl_pathv; *path; path++)
        test_damage(*path);
    globfree(&logs);
    return 0;
}
