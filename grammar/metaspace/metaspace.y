/* The answer to `jcmd VM.metaspace`, over all its lines. Shares in percent are not kept. */
%define api.prefix {jl_metaspace_}
%parse-param {jl_metaspace *m} {jl_record *draft}
%include "../common/expecting_head.y"

%code requires {
#include "grammar/metaspace/metaspace.h"
}

%code {
#include "grammar/hotspot/details.h"

static void yyerror(jl_metaspace *m, jl_record *draft, const char *message) {}

#define SECTION(name) jl_metaspace_section(m, JL_LITERAL(name))
#define BYTES(name, bytes) jl_metaspace_figure(m, name, JL_FIGURE_SIZE_BYTES, bytes)
#define SUM_UP(space, field, size) jl_metaspace_sum_up(m, space, JL_##field, m->sizes.size)
}

%token <number> INT SIZE
%token <pair> SPACE
%token <text> PRINTOUT BREAKDOWN LOADER SPACE_TYPE TITLE LABEL TOTAL SETTING LIMIT MODE LISTING
              USED CAPACITY COMMITTED RESERVED KEY COUNTED WORD
%token TOTAL_USAGE "Total Usage" USAGE "Usage:" VIRTUAL_SPACE "Virtual space:" WITH "with"
%nterm <field> space measured

%%

report: opening | breakdown | usage | virtual_space | tables;

/* JDK 25 begins with the two rows of a heap printout, which the rest repeats. */
opening: %empty | opening PRINTOUT kept;

/* What `show-loaders` and `by-spacetype` put before the totals. */
breakdown:
    //> Usage per space type:
    //> Boot - 1 loader, 542 classes (532 shared):
    //>   Non-Class:    1 chunk,       4.00 MB capacity,  128.00 KB (  3%) committed,    70.33 KB (  2%) used
    opening BREAKDOWN kept
  | breakdown BREAKDOWN kept
  | breakdown LOADER[name] { jl_metaspace_section(m, $name); } kept
  | breakdown space_type figures row
  | breakdown space figures row
  | breakdown total figures row
  | breakdown table_line
  ;
space_type: SPACE_TYPE[name]  { jl_metaspace_section(m, $name); jl_set_text(draft, JL_STAT_NAME, $name); };

usage:
    opening usage_title
  | breakdown usage_title
  | opening untitled used_space
  | usage used_space
  | usage table_line
  ;
usage_title:
    //> Total Usage - 2 loaders, 543 classes (532 shared):
    //>   Non-Class:    2 chunks,      4.00 MB capacity,  132.00 KB (  3%) committed,    71.37 KB (  2%) used,    60.63 KB (  1%) free,     0 bytes (  0%) waste , deallocated: 0 blocks with 0 bytes
    "Total Usage" { SECTION("Total Usage"); jl_set_text(draft, JL_STAT_NAME, JL_LITERAL("Total Usage")); } figures row
    /* `basic` */
    //> 4127:
    //> Usage:
    //>   Non-class:     71.37 KB used.
    //>       Class:      5.91 KB used.
    //>        Both:     77.28 KB used.
    //> Virtual space:
    //>   Non-class space:       64.00 MB reserved,     192.00 KB ( <1%) committed,  1 nodes.
    //>       Class space:        1.00 GB reserved,     128.00 KB ( <1%) committed,  1 nodes.
    //>              Both:        1.06 GB reserved,     320.00 KB ( <1%) committed.
  | "Usage:" { SECTION("Usage"); } kept
  ;
untitled: %empty  { SECTION("Usage"); };
used_space:
    measured[space] figures row  { SUM_UP($space, BEFORE_BYTES, used); SUM_UP($space, AFTER_BYTES, used); SUM_UP($space, ASSIGNED_BYTES, capacity); }
  ;
/* With `by-chunktype`, a space has a table and its total. */
measured: space | total  { $$ = m->part.length ? m->space : JL_SPACES_METASPACE; };

virtual_space:
    usage "Virtual space:" { SECTION("Virtual space"); } kept
  | virtual_space space figures row  { SUM_UP($space, CAPACITY_BYTES, committed); SUM_UP($space, RESERVED_BYTES, reserved); }
  | virtual_space table_line
  ;

/* Free chunks, waste, the allocator's counters, and settings. */
tables:
    virtual_space title
  | tables title
  | tables space figures row
  | tables total figures row
  | tables table_line
  | tables setting
  ;
title: TITLE[name] { jl_metaspace_section(m, $name); } kept;

table_line:
    /* The space that the next rows are about. */
    SPACE[part] EOL  { m->space = (jl_field)$part.meaning; jl_metaspace_part(m, $part.value); jl_metaspace_keep(m); }
  | label figures row
  | LISTING EOL      { jl_reader_message(&m->reader, JL_DIALECT_METASPACE); }
    /* A line that only begins as a row does is left to others. */
  | error EOL        { yyerrok; }
  ;

setting:
    setting_name figures row
  | LIMIT SIZE { jl_metaspace_sum_up(m, JL_SPACES_METASPACE, JL_MAX_BYTES, $SIZE); } kept
  | MODE WORD { jl_add_setting(draft, $MODE, $WORD); } kept
  ;
setting_name: SETTING  { SECTION("Settings"); jl_metaspace_name(m, $SETTING); };

space: SPACE  { m->part.length = 0; jl_metaspace_name(m, $SPACE.value); $$ = (jl_field)$SPACE.meaning; };
total: TOTAL  { jl_metaspace_name(m, $TOTAL); };
label: LABEL  { jl_metaspace_name(m, $LABEL); };

figures: figure | figures figure;
figure:
    SIZE             { jl_set(draft, JL_STAT_SIZE_BYTES, $SIZE); }
  | INT              { jl_set(draft, JL_STAT_COUNT, $INT); }
  | INT COUNTED      { jl_metaspace_figure(m, $COUNTED, JL_FIGURE_COUNT, $INT); }
  | INT WORD         { jl_metaspace_figure(m, $WORD, JL_FIGURE_COUNT, $INT); }
  | SIZE WORD        { BYTES($WORD, $SIZE); }
  | KEY SIZE         { BYTES($KEY, $SIZE); }
  | SIZE USED        { BYTES($USED, m->sizes.used = $SIZE); }
  | SIZE CAPACITY    { BYTES($CAPACITY, m->sizes.capacity = $SIZE); }
  | SIZE COMMITTED   { BYTES($COMMITTED, m->sizes.committed = $SIZE); }
  | SIZE RESERVED    { BYTES($RESERVED, m->sizes.reserved = $SIZE); }
    /* `deallocated: 29 blocks with 7.86 KB` */
  | INT COUNTED "with" SIZE  { jl_metaspace_figure(m, $COUNTED, JL_FIGURE_COUNT, $INT); BYTES(JL_LITERAL("deallocated"), $SIZE); }
  ;

kept: EOL  { jl_metaspace_keep(m); };
row: EOL   { jl_metaspace_row(m); };

%%

#define EXPECTS jl_metaspace_expects
%include "../common/expecting_tail.y"
