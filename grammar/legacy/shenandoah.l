    /* Shenandoah. */
"[Pause Init Mark"                          VALUE(SHENANDOAH_PAUSE, number, JL_SHENANDOAH_INIT_MARK);
"[Pause Final Mark"                         VALUE(SHENANDOAH_PAUSE, number, JL_SHENANDOAH_FINAL_MARK);
"[Pause Init Update Refs"                   VALUE(SHENANDOAH_PAUSE, number, JL_SHENANDOAH_INIT_UPDATE_REFS);
"[Pause Final Update Refs"                  VALUE(SHENANDOAH_PAUSE, number, JL_SHENANDOAH_FINAL_UPDATE_REFS);
"[Pause Final Evac"                         VALUE(SHENANDOAH_PAUSE, number, JL_SHENANDOAH_FINAL_EVAC);
"[Pause Degenerated GC"                     VALUE(SHENANDOAH_PAUSE, number, JL_SHENANDOAH_DEGENERATED);
"[Pause Full"                               VALUE(SHENANDOAH_PAUSE, number, JL_FULL);
"[Pause "("Init"|"Final")" Traversal"       TEXT(OTHER_PAUSE, 1, 0);
"[Concurrent "("reset"|"marking"|"precleaning"|"evacuation"|"update references"|"cleanup"|"uncommit"|"traversal"|"reset bitmaps")  TEXT(SHENANDOAH_PHASE, 1, 0);
"Cannot finish degeneration, upgrading to Full GC"|"Cancelling GC: Upgrade To Full GC"  return T_UPGRADE;
", start]"                                  return T_STARTS;
"Using"/" "[0-9]                            return T_USING;
"of"                                        return T_OF;
"workers for"[^\n]*                         return T_WORKERS_FOR;
"Trigger:"                                  THEN(REST) return T_TRIGGER;
