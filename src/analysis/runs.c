#include "analysis/runs.h"

#include <stdlib.h>

struct jl_held_run {
    int64_t number;
    jl_buffer key;
    size_t source_length; /* the key begins with the source */
    int64_t last_record;
    bool ended;
    jl_tally *tally;
};

/* Stored records of several hosts may differ only in their labels. */
static void write_key(jl_buffer *key, const jl_object *record) {
    jl_buffer_assign(key, jl_source_of(record));
    JL_EACH_ITEM (label, record, JL_LABELS) {
        jl_buffer_putc(key, '\0');
        jl_buffer_add(key, jl_text_in(label, JL_SETTING_NAME));
        jl_buffer_putc(key, '=');
        jl_buffer_add(key, jl_text_in(label, JL_SETTING_VALUE));
    }
}

static jl_text source_of(const jl_held_run *run) {
    return (jl_text){jl_buffer_text(&run->key).at, run->source_length};
}

static void hand_over(jl_runs *runs, size_t place) {
    jl_held_run *run = runs->held[place];
    jl_tally *tally = run->tally;
    runs->count--;
    memmove(&runs->held[place], &runs->held[place + 1], (runs->count - place) * sizeof(void *));
    jl_buffer_free(&run->key);
    free(run);
    if (tally->setup.identity) {
        jl_tally_end(tally);
        runs->take(runs->user, tally);
    } else {
        for (size_t kind = 0; kind < JL_KIND_CHOICES; kind++)
            runs->in_no_run[kind] += tally->records[kind];
        jl_tally_close(tally);
    }
}

/* A sender that has only logged events loses least by going early, and then a run that has ended.
 */
static int claim_to_stay(const jl_held_run *run) {
    if (!run->tally->setup.identity && run->tally->records[JL_KIND_APP_LOG])
        return 0;
    return run->ended ? 1 : 2;
}

static void make_room(jl_runs *runs) {
    size_t chosen = 0;
    for (size_t i = 1; i < runs->count; i++) {
        const jl_held_run *run = runs->held[i];
        const jl_held_run *other = runs->held[chosen];
        int lead = claim_to_stay(run) - claim_to_stay(other);
        if (lead ? lead < 0 : run->last_record < other->last_record)
            chosen = i;
    }
    hand_over(runs, chosen);
}

static void begin_run(jl_runs *runs, const jl_object *record) {
    if (runs->count == JL_MAX_JVMS)
        make_room(runs);
    jl_held_run *run = jl_allocate(sizeof *run);
    run->number = jl_number(record, JL_JVM_RUN);
    run->source_length = jl_source_of(record).length;
    jl_buffer_add(&run->key, jl_buffer_text(&runs->key));
    run->tally = jl_tally_open(runs->with_timelines);
    runs->latest = runs->count;
    runs->held[runs->count++] = run;
}

static bool find_run(jl_runs *runs, int64_t number) {
    for (size_t i = 0; i < runs->count; i++) {
        size_t place = (runs->latest + i) % runs->count;
        const jl_held_run *run = runs->held[place];
        if (run->number == number &&
            jl_text_equal(jl_buffer_text(&run->key), jl_buffer_text(&runs->key))) {
            runs->latest = place;
            return true;
        }
    }
    return false;
}

jl_tally *jl_runs_tally_of(jl_runs *runs, const jl_object *record) {
    write_key(&runs->key, record);
    if (!find_run(runs, jl_number(record, JL_JVM_RUN)))
        begin_run(runs, record);
    jl_held_run *run = runs->held[runs->latest];
    run->last_record = ++runs->records;
    return run->tally;
}

/* An ended run waits in two cases. While it is the newest of its source, unparsed lines can still
 * get its number. While another has been silent longer, stored records might put that one first,
 * and a log must give the same order as its records. */
static bool oldest_can_go(const jl_runs *runs) {
    const jl_held_run *oldest = runs->held[0];
    bool has_successor = false;
    for (size_t i = 1; i < runs->count; i++) {
        const jl_held_run *run = runs->held[i];
        if (run->last_record < oldest->last_record)
            return false;
        has_successor |=
            run->number > oldest->number && jl_text_equal(source_of(run), source_of(oldest));
    }
    return oldest->ended && has_successor;
}

void jl_runs_end(jl_runs *runs, jl_text source, int64_t number) {
    for (size_t i = 0; i < runs->count; i++) {
        jl_held_run *run = runs->held[i];
        run->ended |= run->number == number && jl_text_equal(source_of(run), source);
    }
    while (runs->count && oldest_can_go(runs))
        hand_over(runs, 0);
}

void jl_runs_end_all(jl_runs *runs) {
    while (runs->count)
        hand_over(runs, 0);
}

void jl_runs_free(jl_runs *runs) {
    jl_buffer_free(&runs->key);
}
