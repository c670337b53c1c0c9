/* Reads one log with one pipeline, or with two in turn, for the state tests and the fuzzer. */
#ifndef RELAY_H
#define RELAY_H

#include "engine/pipeline.h"
#include "formats/format.h"

/* All that a sink was given, as lines of text. All zero is empty. */
typedef struct transcript {
    jl_writer writer;
} transcript;

extern const jl_settings relay_settings;

jl_sink transcript_sink(transcript *self);
/* Opens a pipeline that writes to the transcript, and starts a file in it. */
jl_pipeline *transcript_begin(transcript *self, const jl_settings *settings);
/* Feeds the pipeline the rest of its log and closes it. The caller frees the result. */
jl_buffer transcript_end(transcript *self, jl_pipeline *pipeline, jl_text rest);

/* Takes the first line off the text, with its line end. */
jl_text take_line(jl_text *rest);

/* The caller frees what these three return. */
jl_buffer read_in_one_pass(jl_text log);
/* A second pipeline is seeded after `seed_at` bytes and starts after `cut`, as a thread does. It
 * takes over at the first line where the snapshots agree, and `*took_over` says if there was one.
 */
jl_buffer read_with_handover(jl_text log, size_t seed_at, size_t cut, bool *took_over);
/* The pipeline is saved after `cut` bytes, and a new one is restored from that. */
jl_buffer read_with_checkpoint(jl_text log, size_t cut);

/* Frees `found`. If it differs from `wanted`, prints the first lines that do and returns false. */
bool is_same_transcript(const jl_buffer *wanted, jl_buffer found);

#endif
