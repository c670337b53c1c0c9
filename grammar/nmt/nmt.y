/* Native memory tracking's summary. In a diff, any SIZE or COUNT can carry a signed change. */
%define api.prefix {jl_nmt_}
%parse-param {jl_nmt *n}
%include "../common/reader_head.y"

%code requires {
#include "grammar/nmt/nmt.h"
}

%code {
#define BYTES(node, stem, amount) jl_nmt_put(node, stem##_BYTES, stem##_CHANGE_BYTES, amount)
#define OWN(name, amount) BYTES(jl_home(draft, JL_NATIVE_##name##_BYTES), JL_NATIVE_##name, amount)
#define PART(name, amount) BYTES(n->part, JL_NATIVE_PART_##name, amount)
}

%token <text> CATEGORY POOL COUNTED SHARE
%token <figures> SIZE COUNT
%token TITLE "Native Memory Tracking:" OMITTING "(Omitting categories)" TOTAL "Total:"
       RESERVED "reserved=" COMMITTED "committed=" READONLY "readonly=" PEAK "peak=" AT_PEAK "at peak"
       METADATA "Metadata" CLASS_SPACE "Class space" OPEN "(" CLOSE ")" COLON ":" COMMA ","

%%

start: line { YYACCEPT; };

line:
    "Native Memory Tracking:" EOL       { jl_nmt_heading(n); }
  | "(Omitting categories)" EOL         { jl_nmt_more(n); }
    //> Native Memory Tracking:
    //> (Omitting categories weighting less than 1KB)
    //> Total: reserved=1471091KB, committed=73103KB
    //>        malloc: 7223KB #6429, peak=12543KB #6378
    //>        mmap:   reserved=1463868KB, committed=65880KB
  | total extent EOL                    { jl_nmt_row(n); }
  | part EOL                            { jl_nmt_more(n); }
    //> -        Shared class space (reserved=16384KB, committed=13876KB, readonly=0KB)
    //>                             (mmap: reserved=16384KB, committed=13876KB, peak=14080KB)
  | category "(" extent readonly ")" EOL  { jl_nmt_row(n); }
    //> -                    Thread (reserved=19518KB +1030KB, committed=930KB -4KB)
    //>                             (thread #19 +1)
    //>                             (malloc=42KB +2KB, #115 -7)
    //>                             (arena=20KB -1 #34 +2)
  | "(" parts ")" EOL                   { jl_nmt_more(n); }
    //> Native Memory Tracking:
    //> -                      Code (reserved=45, committed=45)
    //>                             (malloc=43 tag=Code #11) (peak=50 #12)
    //>                             (arena=2 #1) (at peak)
  | "(" parts ")" "(" peak ")" EOL      { jl_nmt_more(n); }
    //> -                     Class (reserved=1048636KB, committed=188KB)
    //>                             (  instance classes #412, array classes #95)
    //>                             (  Metadata:   )
    //>                             (    reserved=65536KB, committed=192KB)
    //>                             (    waste=113KB =58.78% -3KB)
  | space EOL                           { jl_nmt_more(n); }
  | ":" space EOL                       { jl_nmt_more(n); }
  ;

total: "Total:"     { SET(NATIVE_TOTAL, true); };
category: CATEGORY  { SET_TEXT(NATIVE_CATEGORY, $CATEGORY); };
extent: "reserved=" SIZE[reserved] "," "committed=" SIZE[committed]
        { OWN(RESERVED, $reserved); OWN(COMMITTED, $committed); };
readonly: %empty | "," "readonly=" SIZE  { SET(NATIVE_READONLY_BYTES, $SIZE[0]); };

space:
    "(" "Metadata" colon ")"     { n->space = "Metadata"; }
  | "(" "Class space" colon ")"  { n->space = "Class space"; }
  ;
colon: %empty | ":";

parts: part | counts | in_space mapped | share size;
part: pool figures | pool figures "," peak;
figures: mapped | size | size count;
counts: counted count | counts "," counted count;

pool: POOL        { jl_nmt_part(n, $POOL); };
counted: COUNTED  { jl_nmt_part(n, $COUNTED); };
in_space: %empty  { jl_nmt_space(n); };
share: SHARE      { jl_nmt_space_part(n, $SHARE); };

mapped: "reserved=" SIZE[reserved] "," "committed=" SIZE[committed]
        { PART(RESERVED, $reserved); PART(COMMITTED, $committed); };
size: SIZE    { PART(SIZE, $SIZE); };
count: COUNT  { jl_nmt_put(n->part, JL_NATIVE_PART_COUNT, JL_NATIVE_PART_COUNT_CHANGE, $COUNT); };
peak:
    "at peak"        { jl_nmt_at_peak(n); }
  | peak_size
  | peak_size COUNT  { jl_put(n->part, JL_NATIVE_PART_PEAK_COUNT, $COUNT[0]); }
  ;
peak_size: "peak=" SIZE  { jl_put(n->part, JL_NATIVE_PART_PEAK_BYTES, $SIZE[0]); };
