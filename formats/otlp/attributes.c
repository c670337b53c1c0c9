/* OpenTelemetry's semantic conventions. */
#include "formats/conventions.h"
#include "formats/identity.h"
#include "formats/otlp/otlp.h"

static void add_text(jl_buffer *out, const char *key, jl_text text) {
    if (!text.length)
        return;
    jl_otlp_key(out, jl_text_of(key));
    jl_otlp_string(out, text);
    jl_buffer_putc(out, '}');
}

static void add_field(jl_buffer *out, const char *key, const jl_object *record, jl_field field) {
    const jl_object *holder = jl_holder(record, field);
    if (!jl_holds(holder, field))
        return;
    jl_otlp_key(out, jl_text_of(key));
    jl_otlp_value(out, holder, field);
    jl_buffer_putc(out, '}');
}

void jl_otlp_resource(jl_buffer *out, const jl_object *record) {
    add_text(out, "service.name", jl_service_of(record));
    add_text(out, "host.name", jl_host_of(record));
    add_field(out, "process.pid", record, JL_PID);
    add_field(out, "k8s.pod.name", record, JL_ORIGIN_POD);
    add_field(out, "container.name", record, JL_ORIGIN_CONTAINER);
    JL_EACH_ITEM (label, record, JL_LABELS) {
        jl_text name = jl_text_in(label, JL_SETTING_NAME);
        if (jl_text_is(name, "service") || jl_text_is(name, "host"))
            continue;
        jl_otlp_key(out, name);
        jl_otlp_value(out, label, JL_SETTING_VALUE);
        jl_buffer_putc(out, '}');
    }
}

enum {
    MINOR = 1 << JL_PAUSE_YOUNG | 1 << JL_PAUSE_MIXED,
    MAJOR = 1 << JL_PAUSE_FULL,
    MARKING = 1 << JL_PAUSE_MARK | 1 << JL_PAUSE_CLEANUP,
    ANY_PAUSE = (1 << JL_PAUSE_CHOICES) - 1,
    CYCLE = 1 << JL_PAUSE_CHOICES,
};

/* The conventions use the names of the JVM's GarbageCollectorMXBeans, which no log prints. */
static const struct bean {
    int collector, events;
    const char *name, *action;
} beans[] = {
    {JL_SERIAL, MINOR, "Copy", "end of minor GC"},
    {JL_SERIAL, MAJOR, "MarkSweepCompact", "end of major GC"},
    {JL_PARALLEL, MINOR, "PS Scavenge", "end of minor GC"},
    {JL_PARALLEL, MAJOR, "PS MarkSweep", "end of major GC"},
    {JL_CMS, MINOR, "ParNew", "end of minor GC"},
    {JL_CMS, MAJOR, "ConcurrentMarkSweep", "end of major GC"},
    {JL_G1, MINOR, "G1 Young Generation", "end of minor GC"},
    {JL_G1, MAJOR, "G1 Old Generation", "end of major GC"},
    {JL_G1, MARKING, "G1 Concurrent GC", "end of concurrent GC pause"},
    {JL_ZGC, ANY_PAUSE, "ZGC Pauses", "end of GC pause"},
    {JL_ZGC, CYCLE, "ZGC Cycles", "end of GC cycle"},
    {JL_SHENANDOAH, ANY_PAUSE, "Shenandoah Pauses", "end of GC pause"},
    {JL_GENCON, MINOR, "scavenge", "end of minor GC"},
    {JL_GENCON, MAJOR | MARKING, "global", "end of major GC"},
    {JL_OPTTHRUPUT, MAJOR, "global", "end of major GC"},
    {JL_OPTAVGPAUSE, MAJOR | MARKING, "global", "end of major GC"},
    {JL_METRONOME, CYCLE, "global", "end of major GC"},
    {JL_BALANCED, MINOR, "partial gc", "end of minor GC"},
    {JL_BALANCED, MAJOR, "global garbage collect", "end of major GC"},
};

/* Generational ZGC has two of each. A young pause can be either's, and its record does not say. */
static jl_text zgc_bean(const jl_object *record, jl_text name) {
    int64_t generation = jl_number(record, JL_GC_GENERATION);
    jl_text event = jl_string(record, JL_GC_NAME);
    if (jl_text_is(event, "Major Collection"))
        return JL_LITERAL("ZGC Major Cycles");
    if (jl_text_is(event, "Minor Collection"))
        return JL_LITERAL("ZGC Minor Cycles");
    if (generation == JL_GENERATION_OLD)
        return JL_LITERAL("ZGC Major Pauses");
    return generation == JL_NONE ? name : JL_NO_TEXT;
}

static void add_bean(jl_buffer *out, const jl_object *record) {
    /* JRockit has a `gencon` too, with other beans. */
    if (jl_number(record, JL_DIALECT) == JL_DIALECT_JROCKIT)
        return;
    int64_t kind = jl_number(record, JL_KIND);
    int64_t collector = jl_number(record, JL_GC_COLLECTOR);
    int64_t type = jl_either(jl_number(record, JL_GC_TYPE), JL_PAUSE_OTHER);
    int event = kind == JL_KIND_GC_PAUSE ? 1 << type : kind == JL_KIND_GC_CYCLE ? CYCLE : 0;
    for (const struct bean *bean = beans; bean < beans + JL_COUNT(beans); bean++) {
        if (bean->collector != collector || !(bean->events & event))
            continue;
        jl_text name = jl_text_of(bean->name);
        add_text(out, "jvm.gc.name", collector == JL_ZGC ? zgc_bean(record, name) : name);
        add_text(out, "jvm.gc.action", jl_text_of(bean->action));
    }
}

void jl_otlp_attributes(jl_buffer *out, const jl_object *record) {
    jl_otlp_key(out, JL_LITERAL("log.record.uid"));
    jl_buffer_puts(out, "{\"stringValue\":");
    jl_write_id(out, record);
    jl_buffer_puts(out, "}}");
    add_bean(out, record);
    add_field(out, "jvm.gc.cause", record, JL_GC_CAUSE);
    add_field(out, "thread.id", record, JL_TID);
    add_field(out, "log.file.path", record, JL_SRC_FILE);
    add_field(out, "log.iostream", record, JL_ORIGIN_STREAM);
    add_field(out, "log.record.original", record, JL_RAW);
}
