/* jstat's tables. The header says what each cell of a row is. */
#ifndef JL_JSTAT_H
#define JL_JSTAT_H

#include "grammar/common/reader.h"

enum { JL_JSTAT_OPENING, JL_JSTAT_HEADER, JL_JSTAT_ROW };
enum { JL_JSTAT_COLUMNS = 48, JL_JSTAT_HEADING_BYTES = 24 };

typedef enum jl_jstat_unit {
    JL_JSTAT_COUNT,
    JL_JSTAT_KILOBYTES,
    JL_JSTAT_PERCENT,
    JL_JSTAT_SECONDS,
    JL_JSTAT_UPTIME,
    JL_JSTAT_UNKNOWN,
    JL_JSTAT_CAUSE,
    JL_JSTAT_NAME,
} jl_jstat_unit;

typedef struct jl_jstat_column {
    char heading[JL_JSTAT_HEADING_BYTES];
    jl_field field;
    jl_jstat_unit unit;
} jl_jstat_column;

typedef struct jl_jstat_header {
    size_t count, known;
    jl_jstat_column columns[JL_JSTAT_COLUMNS];
} jl_jstat_header;

#define JL_STATE_FILE "grammar/jstat/state.def"
#include "grammar/common/declare_state.h"

/* Each is false if the line cannot be jstat's. */
bool jl_jstat_add_column(jl_jstat_header *header, jl_text heading);
bool jl_jstat_figures(jl_jstat *j, jl_text figures);
bool jl_jstat_blank(jl_jstat *j);
bool jl_jstat_words(jl_jstat *j, jl_text words);
bool jl_jstat_row_is_full(const jl_jstat *j);

#endif
