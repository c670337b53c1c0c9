/* What the threads share, for the two files that make up the pool. */
#ifndef JL_POOL_JOB_H
#define JL_POOL_JOB_H

#include <pthread.h>

#include "sources/pool/pending.h"
#include "sources/pool/pool.h"
#include "sources/pool/window.h"

typedef struct chunk {
    int64_t ticket, source;
    int64_t offset; /* in its file */
    jl_buffer bytes;
    jl_extent extent;    /* if its fd is not -1, its job reads the bytes and closes it */
    jl_buffer head;      /* the source's first bytes, to guess from when nothing better is known */
    jl_buffer file, set; /* with terminators */
    bool opens_source, ends_source;
} chunk;

/* A place where a guessed reading can be compared with the true one. */
typedef struct mark {
    size_t at;
    size_t pending_before; /* before it */
    jl_counts counts;
    jl_buffer description;
} mark;

enum { MOST_MARKS = 4 };

/* What it takes to read a chunk. It may be begun by one thread and finished by another. */
typedef struct job {
    pool *pool;
    const chunk *chunk; /* NULL for none */
    size_t guessed;     /* bytes of it */
    bool parked;        /* begun, and no thread has it */
    window window;
    jl_pipeline *pipeline;
    int64_t seeded_source; /* whose JVMs that pipeline has been given, or 0 */
    pending early, late;   /* before the place where two readings are compared, and after it */
    mark marks[MOST_MARKS];
    size_t mark_count;
    jl_buffer actual; /* the true reading's description */
} job;

/* Each stage takes the chunks in order, and counts those that have passed it. */
typedef enum stage { FILLED, TAKEN, JOINED, WRITTEN, STAGES } stage;

struct pool {
    const input *input;
    size_t threads, chunk_bytes;

    pthread_mutex_t lock;
    pthread_cond_t changed[STAGES], work_ready;
    job *jobs;
    size_t jobs_opened;
    int64_t passed[STAGES];
    bool closing;

    /* These belong to the job whose turn it is to join, */
    jl_pipeline *confirmed; /* has read all the chunks before */
    int64_t redone;
    /* this to the one whose turn it is to write, */
    output *output;
    /* and these to the reading thread. */
    chunk *ring, *filling;
    pthread_t *workers;
    size_t started;
    int64_t sources;
    bool in_source;
    jl_buffer head;
};

void pool_await(pool *self, stage stage, int64_t count);
void pool_pass(pool *self, stage stage);
bool pool_has_passed(pool *self, stage stage, int64_t count);

void job_open(job *self, pool *pool);
/* What can be done without the chunks before. */
void job_begin(job *self);
/* The rest, once it is the chunk's turn to join. */
void job_finish(job *self);
void job_close(job *self);

#endif
