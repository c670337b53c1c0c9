/* Checks the roles that each state declares, at every line of each corpus log or of the files
 * named. grammar/state.h explains the roles. */
#include <glob.h>
#include <stdio.h>

#include "check.h"
#include "engine/stages.h"
#include "read_file.h"
#include "relay.h"

/* A longer log has about so many of its lines tried, and a repeated one fewer. */
enum { MOST_CUTS = 300, MOST_REPEATED_CUTS = 20 };

typedef struct totals {
    size_t faults, cuts, handovers;
} totals;

static void forget(const jl_state_type *type, char *state, unsigned roles, unsigned unless_open) {
    jl_state_items items;
    jl_state_list(type, state, roles | unless_open, &items);
    for (const jl_state_item *item = items.all; item < items.all + items.count; item++)
        if (item->member->role & roles || !item->open)
            jl_member_reset(item->member, state + item->offset);
}

/* After each line, the grammars lose the members with these roles, and those of closed events. */
static jl_buffer read_forgetting(jl_text log, unsigned roles) {
    transcript out = {0};
    jl_pipeline *pipeline = transcript_begin(&out, &relay_settings);
    while (log.length) {
        jl_pipeline_feed(pipeline, take_line(&log));
        for (size_t i = 0; i < pipeline->jvms.count; i++) {
            void *const *states = pipeline->jvms.all[i]->states;
            for (size_t j = 0; jl_grammars[j]; j++)
                if (states[j])
                    forget(jl_grammars[j]->state_type(), states[j], roles, JL_ROLES_OF_EVENT);
        }
    }
    return transcript_end(&out, pipeline, log);
}

static void note(totals *all, bool same, const char *name, size_t line, const char *what) {
    if (!same)
        (void)fprintf(stderr, "%s:%zu: %s changes the output\n", name, line, what);
    all->faults += !same;
}

static void try_cuts(totals *all, const char *name, jl_text log, size_t most,
                     const jl_buffer *wanted) {
    size_t lines = 0;
    for (jl_text rest = log; take_line(&rest).length;)
        lines++;
    check(lines > 0, "%s has no lines", name);
    uint64_t seed = log.length;
    jl_text rest = log;
    for (size_t line = 1; take_line(&rest).length && rest.length; line++) {
        if (next_random(&seed) % lines >= most)
            continue;
        size_t cut = log.length - rest.length;
        /* A thread's seed is from some way back, and so can be out of date. */
        bool took_over;
        note(all, is_same_transcript(wanted, read_with_handover(log, cut / 2, cut, &took_over)),
             name, line, "a handover from an old seed");
        note(all, is_same_transcript(wanted, read_with_handover(log, cut, cut, &took_over)), name,
             line, "a handover");
        note(all, is_same_transcript(wanted, read_with_checkpoint(log, cut)), name, line,
             "a checkpoint");
        all->cuts++;
        all->handovers += took_over;
    }
}

static void test_log(totals *all, const char *name, jl_text log, size_t most) {
    jl_buffer wanted = read_in_one_pass(log);
    note(all, is_same_transcript(&wanted, read_forgetting(log, JL_ROLE_SCRATCH)), name, 0,
         "losing what is declared to mean nothing");
    try_cuts(all, name, log, most, &wanted);
    jl_buffer_free(&wanted);
}

/* This shows that the test notices a member which is wrongly declared as scratch. */
static void test_that_lasting_members_matter(void) {
    jl_buffer log = read_file("corpus/unified/jdk17-shenandoah.log");
    jl_buffer wanted = read_in_one_pass(jl_buffer_text(&log));
    jl_buffer found = read_forgetting(jl_buffer_text(&log), JL_ROLE_LASTING);
    check(!jl_text_equal(jl_buffer_text(&wanted), jl_buffer_text(&found)),
          "a table's rows were read the same without their parents");
    jl_buffer_free(&log);
    jl_buffer_free(&wanted);
    jl_buffer_free(&found);
}

/* Each log is also read twice over, which makes a restart and uses what the first time left. */
static void test_file(totals *all, const char *path) {
    jl_buffer log = read_file(path);
    test_log(all, path, jl_buffer_text(&log), MOST_CUTS);
    jl_buffer twice = read_file(path);
    jl_buffer_add(&twice, jl_buffer_text(&log));
    test_log(all, path, jl_buffer_text(&twice), MOST_REPEATED_CUTS);
    jl_buffer_free(&log);
    jl_buffer_free(&twice);
}

int main(int argc, char **argv) {
    glob_t logs = {0};
    check(glob("corpus/*/*.log", 0, NULL, &logs) == 0 &&
              glob("tests/samples/two-jvms/*.log", GLOB_APPEND, NULL, &logs) == 0,
          "run this in the project's folder");
    totals all = {0};
    for (char **path = argc > 1 ? argv + 1 : logs.gl_pathv; *path; path++)
        test_file(&all, *path);
    globfree(&logs);
    (void)fprintf(stderr, "The second pipeline took over after %zu of %zu cuts.\n", all.handovers,
                  all.cuts);
    check(all.faults == 0, "%zu readings differ from one pass", all.faults);
    check(argc > 1 || all.handovers > all.cuts / 2, "too few snapshots agree");
    test_that_lasting_members_matter();
    return 0;
}
