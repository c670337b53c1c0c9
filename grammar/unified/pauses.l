    /* The first and last lines of a pause, and its phases. */
<EVENT>{
"Pause Young"                           THEN(TITLED) return T_PAUSE_YOUNG;
"Pause Young (Normal)"                  THEN(TITLED) VALUE(PAUSE_WITH_CAUSE, number, JL_G1_NORMAL);
"Pause Young (Concurrent Start)"        THEN(TITLED) VALUE(PAUSE_WITH_CAUSE, number, JL_G1_CONCURRENT_START);
"Pause Young (Prepare Mixed)"           THEN(TITLED) VALUE(PAUSE_WITH_CAUSE, number, JL_G1_PREPARE_MIXED);
"Pause Young (Mixed)"|"Pause Mixed"     THEN(TITLED) VALUE(PAUSE_WITH_CAUSE, number, JL_G1_MIXED);
"Pause Full"                            THEN(TITLED) VALUE(PAUSE_WITH_CAUSE, number, JL_FULL);
"Pause Initial Mark"                    THEN(TITLED) return T_PAUSE_INITIAL_MARK;
"Pause Remark"                          THEN(TITLED) VALUE(PAUSE, number, JL_REMARK);
"Pause Cleanup"                         THEN(TITLED) VALUE(PAUSE, number, JL_G1_CLEANUP);
"Pause Mark Start"                      THEN(TITLED) VALUE(PAUSE, number, JL_Z_MARK_START);
"Pause Mark End"                        THEN(TITLED) VALUE(PAUSE, number, JL_Z_MARK_END);
"Pause Relocate Start"                  THEN(TITLED) VALUE(PAUSE, number, JL_Z_RELOCATE_START);
"Pause Init Mark"                       THEN(TITLED) VALUE(PAUSE, number, JL_SHENANDOAH_INIT_MARK);
"Pause Final Mark"                      THEN(TITLED) VALUE(PAUSE, number, JL_SHENANDOAH_FINAL_MARK);
"Pause Init Update Refs"                THEN(TITLED) VALUE(PAUSE, number, JL_SHENANDOAH_INIT_UPDATE_REFS);
"Pause Final Update Refs"               THEN(TITLED) VALUE(PAUSE, number, JL_SHENANDOAH_FINAL_UPDATE_REFS);
"Pause Final Evac"                      THEN(TITLED) VALUE(PAUSE, number, JL_SHENANDOAH_FINAL_EVAC);
"Pause Final Roots"                     THEN(TITLED) VALUE(PAUSE, number, JL_SHENANDOAH_FINAL_ROOTS);
"Pause Degenerated GC"                  THEN(TITLED) VALUE(PAUSE, number, JL_SHENANDOAH_DEGENERATED);
"Pause "{TITLE}                         THEN(TITLED) TEXT(OTHER_PAUSE, 0, 0);
("Degenerated GC"|"Cannot finish degeneration,")" upgrading to Full GC"  THEN(FIGURES) return T_UPGRADE;
"User="                                 THEN(FIGURES) return T_USER;
"Phase "{INT}": "{WORDS}                THEN(FIGURES) TEXT(NUMBERED_PHASE, 0, 0);
}

<EVENT,BARE>"Cancelling GC: Upgrade To Full GC"  THEN(FIGURES) return T_UPGRADE;

<TITLED>"(Evacuation Failure)"          VALUE(EVACUATION_FAILURE, text, JL_NO_TEXT);
<TITLED>"(Evacuation Failure:"[^()\n]*")"  TEXT(EVACUATION_FAILURE, 20, 1);

<NAMED>{
{ANY_WORDS}" (ms):"                     THEN(FIGURES) TEXT(TIMES_LABEL, 0, 5);
{ANY_WORDS}" Min:"                      { yyless(yyleng - 4); THEN(FIGURES) TEXT(NAME, 0, 0); }
{ANY_WORDS}":"                          THEN(FIGURES) TEXT(LABEL, 0, 1);
{WORDS}                                 THEN(FIGURES) TEXT(NAME, 0, 0);
}

<FIGURES>{
"Sys="                                  return T_SYS;
"Real="                                 return T_REAL;
"Min:"                                  return T_MIN;
", Avg:"                                return T_AVG;
", Max:"                                return T_MAXIMUM;
", Diff:"                               return T_DIFF;
", Sum:"                                return T_SUM;
", Workers:"                            return T_WORKERS;
"skipped"                               return T_SKIPPED;
}
