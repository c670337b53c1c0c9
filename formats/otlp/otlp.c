/* `--to otlp`: gathers log records into OTLP/JSON requests, one a line. */
#include "formats/otlp/otlp.h"

#include <inttypes.h>
#include <stdlib.h>

/* Receivers refuse a request of more than a few megabytes, so each stays well below that. */
enum { MOST_REQUEST_BYTES = 512 * 1024, FRAMING_BYTES = 128 };

typedef struct gathering {
    jl_buffer request;
    jl_buffer resource; /* of the request's last record */
    jl_buffer next_resource, next_record;
} gathering;

static void write_severity(jl_buffer *out, jl_text level) {
    static const char *const levels[] = {"trace", "debug", "info", "warning", "error"};
    for (size_t i = 0; i < JL_COUNT(levels); i++)
        if (jl_text_is(level, levels[i]))
            jl_buffer_printf(out, "\"severityNumber\":%zu,\"severityText\":\"%s\",", 4 * i + 1,
                             levels[i]);
}

/* A log store files a record with neither time under 1970, so one with no date gets the present as
 * its observed time. A dated record does not, so that its bytes are the same on every run. */
static void write_time(jl_buffer *out, const jl_style *style, const jl_object *record) {
    int64_t time_ns = jl_shown_time(record);
    if (time_ns > 0)
        jl_buffer_printf(out, "\"timeUnixNano\":\"%" PRId64 "\",", time_ns);
    else
        jl_buffer_printf(out, "\"observedTimeUnixNano\":\"%" PRId64 "\",", style->now_ns());
}

static void write_log_record(jl_buffer *out, const jl_style *style, const jl_object *record) {
    jl_buffer_putc(out, '{');
    write_time(out, style, record);
    write_severity(out, jl_string(record, JL_LOG_LEVEL));
    jl_buffer_puts(out, "\"eventName\":\"jvmlog.");
    jl_buffer_add(out, jl_choice_value(JL_KIND, jl_number(record, JL_KIND)));
    jl_buffer_puts(out, "\",\"body\":");
    jl_otlp_body(out, record);
    jl_buffer_puts(out, ",\"attributes\":[");
    jl_otlp_attributes(out, record);
    jl_buffer_puts(out, "]}");
}

static void release(jl_writer *writer) {
    gathering *state = writer->state;
    if (!state->request.length)
        return;
    jl_buffer_add(&writer->out, jl_buffer_text(&state->request));
    jl_buffer_puts(&writer->out, "]}]}]}\n");
    state->request.length = 0;
}

static void write_record(jl_writer *writer, const jl_object *record) {
    gathering *state = writer->state;
    jl_buffer *request = &state->request;
    state->next_resource.length = state->next_record.length = 0;
    jl_otlp_resource(&state->next_resource, record);
    write_log_record(&state->next_record, &writer->style, record);
    jl_text resource = jl_buffer_text(&state->next_resource);
    if (request->length + resource.length + state->next_record.length + FRAMING_BYTES >
        MOST_REQUEST_BYTES)
        release(writer);
    if (request->length && jl_text_equal(resource, jl_buffer_text(&state->resource))) {
        jl_buffer_putc(request, ',');
    } else {
        jl_buffer_puts(request, request->length ? "]}]}," : "{\"resourceLogs\":[");
        jl_buffer_puts(request, "{\"resource\":{\"attributes\":[");
        jl_buffer_add(request, resource);
        jl_buffer_puts(request,
                       "]},\"scopeLogs\":[{\"scope\":{\"name\":\"jvmlog\"},\"logRecords\":[");
        jl_buffer_assign(&state->resource, resource);
    }
    jl_buffer_add(request, jl_buffer_text(&state->next_record));
}

static void begin(jl_writer *writer) {
    writer->state = jl_allocate(sizeof(gathering));
}

static void end(jl_writer *writer) {
    gathering *state = writer->state;
    release(writer);
    jl_buffer_free(&state->request);
    jl_buffer_free(&state->resource);
    jl_buffer_free(&state->next_resource);
    jl_buffer_free(&state->next_record);
    free(state);
}

const jl_format jl_otlp = {
    .name = "otlp",
    .doc = "OpenTelemetry logs as OTLP/JSON: one request a line",
    .gathers = true,
    .write = write_record,
    .begin = begin,
    .idle = release,
    .end = end,
};
