/* The parts of a line's prefix, which the scanner finds, the grammar keeps and fields.c reads. */
#ifndef JL_PREFIX_H
#define JL_PREFIX_H

#include "grammar/common/scanning.h"
#include "grammar/layouts/layouts.h"

typedef enum jl_part_role {
    JL_AS_NOTHING,
    JL_AS_SEPARATOR,
    JL_AS_TIME,
    JL_AS_BOXED_TIME,
    JL_AS_LEVEL,
    JL_AS_BOXED_LEVEL,
    JL_AS_TIME_LEVEL,   /* `10:00:02 INFO` */
    JL_AS_THREAD_LEVEL, /* `Server thread/WARN` */
    JL_AS_PID,
    JL_AS_PROCESS, /* `java[4711` */
    JL_AS_TID,
    JL_AS_HEX_TID,
    JL_AS_THREAD,
    JL_AS_THREAD_PLACE, /* `main:QuorumPeer@774` */
    JL_AS_THREAD_IDS,   /* `_ThreadID=1;_ThreadName=main;` */
    JL_AS_LOGGER,
    JL_AS_CLASS,         /* a logger that could hardly be a message's first word */
    JL_AS_LOGGER_MARKER, /* `FML/LOADING` */
    JL_AS_CALLER,        /* `org.a.B.method` */
    JL_AS_SOURCE,        /* `org.a.B method` */
    JL_AS_PLACE,         /* any of a class, a method, a file and a line */
    JL_AS_METHOD,
    JL_AS_SETTINGS, /* `a=b, c=d` */
    /* What these are depends on the others. Each is a likelier logger than the one before. */
    JL_LIKE_THREAD,
    JL_LIKE_PHRASE,
    JL_LIKE_WORD,
    JL_LIKE_NAME,
    JL_LIKE_DOTTED,
    JL_LIKE_CLASS,
    /* These go into `context`. */
    JL_AS_OTHER,
    JL_AS_APPLICATION,
    JL_AS_BUNDLE,
    JL_AS_ELAPSED,
    JL_AS_HOST,
    JL_AS_MESSAGE_ID,
    JL_AS_NDC,
    JL_AS_NODE,
    JL_AS_SERVER,
    JL_AS_TRACE,
    JL_PART_ROLES
} jl_part_role;

typedef struct jl_prefix_part {
    jl_text text;    /* in the line, without brackets and padding */
    const char *end; /* after them */
    jl_part_role role;
} jl_prefix_part;

/* What stands between a prefix and its message. */
typedef enum jl_gap {
    JL_ONE_BLANK,
    JL_ANY_SPACES,    /* The last part may be padded. */
    JL_LEVEL_PADDING, /* It is a level, which may be padded to five columns. */
    JL_NO_GAP,
    JL_NEXT_LINE,
} jl_gap;

enum { JL_MAX_PREFIX_PARTS = 32, JL_MAX_PREFIX_BYTES = 2048 };

typedef struct jl_prefix {
    void *scanner;
    jl_reading *reading;
    jl_text line;
    /* The text that is being scanned, and the scanner's copy of it. */
    const char *original, *copy;
    int64_t count; /* of the tokens so far */
    int64_t kept;  /* how many of them are known to be the prefix */
    jl_gap gap;
    const char *closer; /* what the layout prints after the message, or NULL */
    bool piped, carries;
    /* There is room for a trailer's two. */
    jl_prefix_part parts[JL_MAX_PREFIX_PARTS + 2];
} jl_prefix;

/* The scanner's conditions. */
enum { JL_PREFIX_START, JL_PREFIX_REST, JL_PREFIX_TRAILER, JL_PREFIX_PLACE, JL_PREFIX_WORD };

/* What the scanner finds in a place, and in a single word. The months are 1 to 12. */
enum { JL_PLACE_NAME = 1, JL_PLACE_CALLER, JL_PLACE_FILE, JL_PLACE_LINE };
enum { JL_WORD_AM = 13, JL_WORD_PM, JL_WORD_UTC, JL_WORD_ZONE, JL_WORD_STREAM };

void *jl_layouts_scanner_open(void);
void jl_layouts_scanner_close(void *scanner);
void jl_layouts_scanner_start(jl_prefix *prefix, jl_text text, int condition);
/* Returns the next token, or in a place or a word what was found there, which can be 0. */
int jl_layouts_scanner_next(jl_prefix *prefix, jl_prefix_part *part);
/* Finds the parts of the line that has just been started, by the memo if it can. */
void jl_layouts_scanner_recall_or_parse(jl_prefix *prefix);

static inline int jl_prefix_word(jl_prefix *prefix, jl_text word) {
    jl_prefix_part unused;
    jl_layouts_scanner_start(prefix, word, JL_PREFIX_WORD);
    return jl_layouts_scanner_next(prefix, &unused);
}

/* Notes that the prefix goes at least as far as this part, unless more of a word follows it. */
static inline void jl_prefix_reaches(jl_prefix *prefix, int64_t last, jl_gap gap) {
    const char *end = prefix->parts[last].end;
    if (gap >= JL_NO_GAP || end == jl_text_end(prefix->line) || jl_is_blank(*end)) {
        prefix->kept = last + 1;
        prefix->gap = gap;
    }
}

/* Sets the fields from the first `count` parts. */
void jl_prefix_fill(jl_prefix *prefix, jl_logged *logged);

#endif
