    /* G1's pauses and their rows. */
"[GC pause"                                 return T_GC_PAUSE;
"[GC remark"                                return T_GC_REMARK;
"[GC cleanup"                               return T_GC_CLEANUP;
    /* An application's text can run into the pause's name. Brackets that are the application's own
       would be closed on the line. */
"[GC remark"/[a-z][^]\n]*\n                 return T_GC_REMARK;
"[GC cleanup"/[a-z][^]\n]*\n                return T_GC_CLEANUP;
"(young)"                                   VALUE(G1_KIND, number, JL_G1_NORMAL);
"(mixed)"|"(partial)"                       VALUE(G1_KIND, number, JL_G1_MIXED);
"(initial-mark)"                            VALUE(G1_KIND, number, JL_G1_CONCURRENT_START);
"(to-space "("exhausted"|"overflow")")"|"(evacuation failed)" VALUE(FAILURE, number, JL_FAILURE_EVACUATION);
"[GC Worker"                                RETRY(BRACKETED)
", GC Workers:"                             return T_GC_WORKERS;
"Min:"{FIGURE}", Avg:"{FIGURE}", Max:"{FIGURE}", Diff:"{FIGURE}", Sum:"{FIGURE}"]"  SUMMARY(f[0], f[1], f[2], f[4])
"Min:"{FIGURE}", Avg:"{FIGURE}", Max:"{FIGURE}", Diff:"{FIGURE}"]"                  SUMMARY(f[0], f[1], f[2], JL_NONE)
    /* JDK 6 and early 7 */
"Avg:"{FIGURE}", Min:"{FIGURE}", Max:"{FIGURE}(", Diff:"{FIGURE})?"]"               SUMMARY(f[1], f[0], f[2], JL_NONE)
"Sum:"{FIGURE}", Avg:"{FIGURE}", Min:"{FIGURE}", Max:"{FIGURE}(", Diff:"{FIGURE})?"]"  SUMMARY(f[2], f[1], f[3], f[0])
{DECIMAL}" ms]"                             FIGURE(MILLISECONDS, jl_millionths(yytext));
    /* `Other` is what is left over, so it can be negative. */
"-"{DECIMAL}" ms]"                          FIGURE(MILLISECONDS, jl_minus(0, jl_millionths(yytext + 1)));
"[Eden:"                                    return T_EDEN_ROW;
"Survivors:"                                return T_SURVIVORS_ARE;
"Heap:"                                     return T_HEAP_IS;
{SIZE}"->"{SIZE}                            CHANGE(SHRINK);
