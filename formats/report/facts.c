#include "formats/report/facts.h"

#include <inttypes.h>

#include "formats/report/tables.h"
#include "formats/report/wording.h"

/* Puts a comma between the parts of a fact. */
static jl_buffer *next(jl_buffer *fact) {
    jl_buffer_puts(fact, fact->length ? ", " : "");
    return fact;
}

static void say_jvm(jl_buffer *fact, const jl_tally *run) {
    if (run->setup.vm) {
        jl_text name = jl_string(run->setup.vm, JL_VM_NAME);
        jl_text version = jl_string(run->setup.vm, JL_VM_VERSION);
        jl_say_text(fact, name, JL_NAME_WIDTH);
        jl_buffer_puts(fact, name.length && version.length ? " " : "");
        jl_say_text(fact, version, JL_NAME_WIDTH);
    }
    if (run->setup.dialect != JL_NONE)
        jl_buffer_printf(next(fact), "%s log", jl_choice_value(JL_DIALECT, run->setup.dialect).at);
}

/* A name of up to three letters is an abbreviation, and is written in capitals. */
static void say_collector(jl_buffer *out, int64_t collector) {
    jl_text name = jl_choice_value(JL_GC_COLLECTOR, collector);
    for (size_t i = 0; i < name.length; i++) {
        bool capital = (!i || name.length <= 3) && !jl_is_digit(name.at[i]);
        char letter = (char)(name.at[i] + (capital ? 'A' - 'a' : 0));
        jl_buffer_putc(out, (char)(letter == '_' ? ' ' : letter));
    }
}

void jl_say_collector(jl_buffer *out, const jl_totals *totals) {
    if (totals->interleaved)
        jl_buffer_puts(out, "several JVMs");
    else if (totals->collector != JL_NONE)
        say_collector(out, totals->collector);
}

static void say_interleaved(jl_buffer *fact, const jl_tally *run) {
    if (run->setup.interleaved)
        jl_buffer_puts(fact, "these figures mix several JVMs; log the pid to tell them apart");
}

static void say_setup(jl_buffer *fact, const jl_tally *run) {
    const jl_setup *setup = &run->setup;
    jl_say_collector(fact, &run->totals);
    const char *before = ", including ";
    for (int collector = 0; setup->interleaved && setup->collectors >> collector; collector++) {
        if (setup->collectors >> collector & 1) {
            jl_buffer_puts(fact, before);
            say_collector(fact, collector);
            before = " and ";
        }
    }
    if (!fact->length && run->pauses.all.count)
        jl_buffer_puts(fact, "not shown by the log");
    if (setup->cpus > 0)
        jl_say_count(next(fact), setup->cpus, "CPU");
}

void jl_say_span(jl_buffer *out, const jl_totals *totals) {
    if (totals->span_ns > 0)
        jl_say_time(out, (double)totals->span_ns);
}

static void say_times(jl_buffer *fact, const jl_tally *run) {
    int clock = jl_period_clock(&run->period);
    const jl_stretch *stretch = jl_period_stretch(&run->period);
    int64_t first_date = run->totals.first_date_ns;
    int64_t last_date = run->totals.last_date_ns;
    jl_say_span(fact, &run->totals);
    if (first_date != JL_NONE && first_date <= last_date) {
        jl_say_date(next(fact), first_date, 0, JL_SECOND_END);
        if (first_date < last_date) {
            jl_buffer_puts(fact, " to ");
            jl_say_date(fact, last_date, 0, JL_SECOND_END);
        }
        jl_buffer_puts(fact, " UTC");
    } else if (clock == JL_BY_UPTIME) {
        jl_buffer_printf(next(fact), "uptime %.3f s to %.3f s",
                         (double)stretch->first_ns / JL_SECOND,
                         (double)stretch->last_ns / JL_SECOND);
    } else if (clock == JL_CLOCKS) {
        jl_buffer_puts(fact, "unknown: the log has no times");
    }
}

static void say_zone(jl_buffer *fact, const jl_tally *run) {
    if (jl_period_stretch(&run->period)->zone_assumed)
        jl_buffer_puts(fact, "assumed, as the log's dates have none; --timezone sets it");
}

static void say_missing(jl_buffer *fact, const jl_tally *run) {
    const jl_missing *missing = &run->totals.missing;
    if (missing->collections)
        jl_say_count(fact, missing->collections, "collection");
    if (missing->filtered) {
        jl_buffer_puts(fact, " throughout the log, so throughput is too high");
    } else if (missing->gap.ns > 0) {
        jl_buffer_puts(next(fact), missing->inferred ? "probably " : "");
        jl_say_time(fact, missing->gap.ns);
        jl_buffer_puts(fact, " in ");
        jl_say_count(fact, missing->gap.count, "gap");
        jl_buffer_puts(fact, ", left out of throughput and rates");
    }
}

static void say_dropped(jl_buffer *fact, const jl_tally *run) {
    if (!run->dropped_messages)
        return;
    jl_say_count(fact, run->dropped_messages, "message");
    jl_buffer_puts(fact, ", by the JVM, so counts and totals may be too low");
}

static void say_unlogged(jl_buffer *fact, const jl_tally *run) {
    if (run->concurrent.logs_only_some)
        jl_buffer_puts(fact, "ART's quick collections, so counts and rates are too low");
}

void jl_say_throughput(jl_buffer *out, double lost_percent) {
    if (lost_percent > 0)
        jl_buffer_printf(out, "%.*f%%", lost_percent < 0.01 ? 4 : 2,
                         100 - (lost_percent < 0.0001 ? 0.0001 : lost_percent));
}

static void say_stops(jl_buffer *fact, double lost_percent, double ns, int64_t count,
                      const char *noun) {
    jl_say_throughput(fact, lost_percent);
    if (!fact->length)
        jl_buffer_puts(fact, "unknown");
    jl_buffer_puts(fact, " (stopped for ");
    jl_say_time(fact, ns);
    jl_buffer_puts(fact, " in ");
    jl_say_count(fact, count, noun);
    jl_buffer_putc(fact, ')');
}

static void say_gc_throughput(jl_buffer *fact, const jl_tally *run) {
    const jl_durations *pauses = &run->totals.pauses;
    if (pauses->count)
        say_stops(fact, run->totals.paused_percent, pauses->total_ns, pauses->count, "pause");
    else if (run->setup.collector == JL_ZGC && run->records[JL_KIND_GC_CYCLE])
        jl_buffer_puts(fact, "unknown: ZGC logs its pauses only with -Xlog:gc*");
    else if (run->setup.collector != JL_NONE)
        jl_buffer_puts(fact, "no pauses logged");
}

static void say_sums(jl_buffer *fact, const jl_tally *run) {
    if (!run->pauses.all.sums)
        return;
    jl_buffer_printf(fact, "%" PRId64 " of those pauses, up to ", run->pauses.all.sums);
    jl_say_time(fact, (double)run->pauses.largest_sum_ns);
    jl_buffer_puts(fact, "; each is several, so only totals count them");
}

static void say_safepoints(jl_buffer *fact, const jl_tally *run) {
    if (run->records[JL_KIND_SAFEPOINT])
        say_stops(fact, run->totals.stopped_percent, run->stops.total_ns,
                  run->records[JL_KIND_SAFEPOINT], "safepoint");
}

static void say_concurrent(jl_buffer *fact, const jl_tally *run) {
    if (run->records[JL_KIND_GC_CYCLE])
        jl_say_count(fact, run->records[JL_KIND_GC_CYCLE], "cycle");
    if (run->concurrent.phases_ns > 0) {
        jl_say_time(next(fact), run->concurrent.phases_ns);
        jl_buffer_puts(fact, " in concurrent phases");
    }
}

static void say_size(jl_buffer *fact, int64_t bytes, const char *meaning) {
    if (bytes < 0)
        return;
    jl_say_size(next(fact), (double)bytes);
    jl_buffer_puts(fact, meaning);
}

static void say_heap(jl_buffer *fact, const jl_tally *run) {
    say_size(fact, run->heap.peak_bytes, " at most");
    say_size(fact, run->heap.last_after_bytes, " after the last GC");
    say_size(fact, run->setup.heap_max_bytes, " allowed");
}

static void say_rate(jl_buffer *fact, const char *what, jl_flow flow) {
    jl_buffer_puts(next(fact), what);
    jl_say_size(fact, jl_bytes_per_second(flow));
    jl_buffer_puts(fact, "/s");
}

static void say_rates(jl_buffer *fact, const jl_tally *run) {
    const jl_heap *heap = &run->heap;
    jl_flow allocated = run->totals.allocated;
    jl_flow promoted = run->totals.promoted;
    if (allocated.ns > 0)
        say_rate(fact, heap->allocation_rough ? "allocation roughly " : "allocation ", allocated);
    if (promoted.ns > 0) {
        bool bound = heap->promotion_basis == JL_PROMOTION_LOWER_BOUND;
        say_rate(fact, bound ? "promotion at least " : "promotion ", promoted);
        jl_buffer_puts(fact, heap->promotion_basis == JL_PROMOTION_REGIONS ? " by regions" : "");
        if (heap->unknown_promotion_ns > promoted.ns) {
            jl_buffer_puts(fact, " (known for only ");
            jl_say_time(fact, promoted.ns);
            jl_buffer_putc(fact, ')');
        }
    }
}

static void say_failures(jl_buffer *fact, const jl_tally *run) {
    static const char *const nouns[JL_FAILURE_CHOICES] = {
        [JL_FAILURE_EVACUATION] = "evacuation failure",
        [JL_FAILURE_PROMOTION] = "promotion failure",
        [JL_FAILURE_CONCURRENT_MODE] = "concurrent mode failure",
    };
    const jl_pauses *pauses = &run->pauses;
    if (run->out_of_memory.signs)
        jl_buffer_puts(fact, "out of memory");
    for (size_t i = 0; i < JL_COUNT(nouns); i++)
        if (pauses->failures[i])
            jl_say_count(next(fact), pauses->failures[i], nouns[i]);
    if (pauses->degenerated)
        jl_say_count(next(fact), pauses->degenerated, "degenerated cycle");
}

static void say_stalls(jl_buffer *fact, const jl_tally *run) {
    const jl_durations *stalls = &run->totals.stalls;
    if (stalls->count) {
        jl_buffer_printf(fact, "%" PRId64 ", ", stalls->count);
        jl_say_time(fact, stalls->total_ns);
        jl_buffer_puts(fact, " in all, the longest ");
        jl_say_ms(fact, (double)stalls->max_ns);
        jl_buffer_puts(fact, " ms");
    }
    if (run->concurrent.paced_ns > 0) {
        jl_say_time(next(fact), run->concurrent.paced_ns);
        jl_buffer_puts(fact, " of pacing delays");
    }
}

static void say_crash(jl_buffer *fact, const jl_tally *run) {
    static const jl_field parts[] = {JL_CRASH_SIGNAL, JL_CRASH_ERROR, JL_CRASH_DETAIL,
                                     JL_CRASH_FRAME};
    if (!run->crash)
        return;
    for (size_t i = 0; i < JL_COUNT(parts); i++)
        if (jl_string(run->crash, parts[i]).length)
            jl_say_text(next(fact), jl_string(run->crash, parts[i]), JL_NAME_WIDTH);
    jl_buffer_puts(fact, fact->length ? "" : "cause unknown");
}

static void say_out_of_memory(jl_buffer *fact, const jl_tally *run) {
    const jl_out_of_memory *oom = &run->out_of_memory;
    if (!oom->signs)
        return;
    if (oom->first_with_reason) {
        jl_say_text(fact, jl_string(oom->first_with_reason, JL_OOM_REASON), JL_NAME_WIDTH);
        jl_buffer_puts(fact, "; ");
    }
    jl_buffer_puts(fact, "logged ");
    jl_say_count(fact, oom->signs, "time");
    jl_say_place(fact, oom->signs > 1 ? ", first at " : ", at ", oom->first);
    if (oom->fatal) {
        bool exited = jl_number(oom->fatal, JL_OOM_SIGN) == JL_SIGN_EXIT;
        jl_buffer_puts(fact, exited ? "; the JVM exited" : "; the JVM aborted");
    }
}

static void say_cause_limit(jl_buffer *fact, const jl_tally *run) {
    if (jl_spread_durations(&run->pauses.causes.rest).count)
        jl_buffer_printf(fact,
                         "over %d, so each may have 1/%d of all pause time under \"the rest\"",
                         JL_CAUSES_KEPT, JL_CAUSES_KEPT);
}

static void say_other_records(jl_buffer *fact, const jl_tally *run) {
    for (int kind = 0; kind < JL_KIND_CHOICES; kind++)
        if (run->records[kind] && jl_kind_is(kind, JL_ONLY_COUNTED))
            jl_buffer_printf(next(fact), "%" PRId64 " %s", run->records[kind],
                             jl_choice_value(JL_KIND, kind).at);
}

static void say_unread(jl_buffer *fact, const jl_tally *run) {
    jl_say_count(fact, run->records[JL_KIND_UNPARSED], "unparsed line");
    if (run->records[JL_KIND_MESSAGE])
        jl_say_count(next(fact), run->records[JL_KIND_MESSAGE], "untyped JVM message");
    if (run->incomplete)
        jl_say_count(next(fact), run->incomplete, "incomplete event");
}

jl_table jl_table_of_facts(const jl_tally *run) {
    enum { PAUSES = 1U << JL_KIND_GC_PAUSE, STALLS = 1U << JL_KIND_GC_STALL };
    static const struct {
        const char *name;
        void (*say)(jl_buffer *fact, const jl_tally *run);
        bool alarming;
        /* The kinds that it counts, if it is to be stated even where there are none. */
        unsigned from;
    } facts[] = {
        {"JVM", say_jvm, false, 0},
        {"Crash", say_crash, true, 0},
        {"Out of memory", say_out_of_memory, true, 0},
        {"Interleaved", say_interleaved, true, 0},
        {"Collector", say_setup, false, 0},
        {"Time span", say_times, false, 0},
        {"Time zone", say_zone, false, 0},
        {"Missing", say_missing, true, 0},
        {"Dropped", say_dropped, true, 0},
        {"Not logged", say_unlogged, false, 0},
        {"GC throughput", say_gc_throughput, false, PAUSES},
        {"Sums of pauses", say_sums, false, 0},
        {"With all stops", say_safepoints, false, 0},
        {"Concurrent", say_concurrent, false, 0},
        {"Heap", say_heap, false, 0},
        {"Rates", say_rates, false, 0},
        {"Failures", say_failures, true, PAUSES},
        {"Stalls", say_stalls, true, STALLS},
        {"Causes", say_cause_limit, false, 0},
        {"Other records", say_other_records, false, 0},
        {"Not understood", say_unread, false, 0},
    };
    jl_table table = {.kinds = "tt"};
    jl_buffer fact = {0};
    bool collected = run->pauses.all.count || run->records[JL_KIND_GC_CYCLE];
    unsigned row = 0;
    for (size_t i = 0; i < JL_COUNT(facts); i++) {
        fact.length = 0;
        if (facts[i].from & run->left_out) {
            jl_buffer_puts(&fact, "left out by --kind");
        } else {
            facts[i].say(&fact, run);
            table.alarms |= (unsigned)(facts[i].alarming && fact.length) << row;
        }
        if (!fact.length && facts[i].from && collected)
            jl_buffer_puts(&fact, "none logged");
        if (fact.length) {
            jl_buffer_printf(&table.cells, "%s\t%.*s\n", facts[i].name, (int)fact.length,
                             fact.bytes);
            row++;
        }
    }
    jl_buffer_free(&fact);
    return table;
}
