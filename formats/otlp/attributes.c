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
    /* The name in a pod's spec is not the one that the container runtime knows it by. */
    bool in_pod = jl_string(record, JL_ORIGIN_POD).length > 0;
    add_field(out, in_pod ? "k8s.container.name" : "container.name", record, JL_ORIGIN_CONTAINER);
    JL_EACH_ITEM (label, record, JL_LABELS) {
        jl_text name = jl_text_in(label, JL_SETTING_NAME);
        if (jl_text_is(name, "service") || jl_text_is(name, "host"))
            continue;
        jl_otlp_key(out, name);
        jl_otlp_value(out, label, JL_SETTING_VALUE);
        jl_buffer_putc(out, '}');
    }
}

void jl_otlp_attributes(jl_buffer *out, const jl_object *record) {
    jl_otlp_key(out, JL_LITERAL("log.record.uid"));
    jl_buffer_puts(out, "{\"stringValue\":");
    jl_write_id(out, record);
    jl_buffer_puts(out, "}}");
    jl_bean bean = jl_otlp_bean(record);
    add_text(out, "jvm.gc.name", bean.name);
    add_text(out, "jvm.gc.action", bean.action);
    add_field(out, "jvm.gc.cause", record, JL_GC_CAUSE);
    add_field(out, "thread.id", record, JL_TID);
    add_field(out, "log.file.path", record, JL_SRC_FILE);
    add_field(out, "log.iostream", record, JL_ORIGIN_STREAM);
    add_field(out, "log.record.original", record, JL_RAW);
}
