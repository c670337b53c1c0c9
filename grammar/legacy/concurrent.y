/* The concurrent phases of CMS and G1. */

%token <text> CMS_START CMS_END G1_START G1_END;
%token <number> SECONDS;
%token <change> DEDUPLICATED;
%token ABORT_PRECLEAN "CMS: abort preclean due to time"
       G1_ABORT "[GC concurrent-mark-abort]" DEDUPLICATION "[GC concurrent-string-deduplication,"
       AVERAGE ", avg";

insert:
    /* The first figure leaves out the time for which the phase yielded. */
    //> 8.915: [CMS-concurrent-abortable-preclean-start]
    //>  CMS: abort preclean due to time 9.965: [CMS-concurrent-abortable-preclean: 0.200/1.050 secs] [Times: user=0.50 sys=0.02, real=1.05 secs] 
    CMS_START[slug]                 { jl_concurrent_name(l, $slug, JL_CMS); jl_concurrent_start(l); }
  | "CMS: abort preclean due to time"  { jl_concurrent_time_out(l); }
  | CMS_END[slug] SECONDS[active] SECS[wall]
        { jl_concurrent_name(l, $slug, JL_CMS); SET(GC_ACTIVE_NS, $active); jl_concurrent_end(l, $wall, true); }
    //> 70.750: [GC concurrent-root-region-scan-start]
    //> 70.762: [GC concurrent-root-region-scan-end, 0.0118842 secs]
  | G1_START[slug]                  { jl_concurrent_name(l, $slug, JL_G1); jl_concurrent_start(l); }
  | G1_END[slug] SECS               { jl_concurrent_name(l, $slug, JL_G1); jl_concurrent_end(l, $SECS, false); }
    //> 70.762: [GC concurrent-mark-start]
    //> 71.002: [GC concurrent-mark-abort]
  | "[GC concurrent-mark-abort]"    { jl_concurrent_abort(l); }
    //> 0.909: [GC concurrent-string-deduplication, 19608.0B->13344.0B(6264.0B), avg 31.9%, 0.0001173 secs]
  | deduplication DEDUPLICATED[sizes] ", avg" PERCENT SECS
        { jl_concurrent_name(l, JL_LITERAL("string-deduplication"), JL_G1); jl_set_deduplication(draft, $sizes, $PERCENT);
          jl_concurrent_end(l, $SECS, false); }
  ;

/* Other text can part these figures from their name. They need a rule even so, or they would be
       taken for a pause's. */
deduplication: "[GC concurrent-string-deduplication," | %empty;
