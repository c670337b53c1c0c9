    /* Stopped and running time, and PrintSafepointStatistics. */
<MAIN>{
"Application time:"                         return T_APPLICATION_TIME;
"Total time for which application threads were stopped:"  return T_STOPPED;
", Stopping threads took:"                  return T_STOPPING;
    /* A time is negative if the clock was set back while it was measured. */
", Stopping threads took: -"{DURATION}      return T_NO_STOPPING;
"vmop"{_}"["" "?"threads:"[^\n]*            return T_STOP_HEADING;
"Polling page always armed"                 return T_POLLING;
{INT}" VM operations coalesced during safepoint"  FIGURE(COALESCED, jl_figure_read(yytext).whole);
"Maximum "("sync"|"vm operation")" time"(" (except for Exit VM operation)")?  TEXT(MAXIMUM_TIME, 0, 0);
}

<WORDS>{
([A-Za-z0-9_]+|"no vm operation"){_}"[ "    { yyless(yyleng - 2); THEN(COLUMNS) TEXT(OPERATION, 0, 0); }
[A-Za-z0-9_]+"  "                           THEN(COLUMNS) TEXT(COUNTED_OPERATION, 0, 0);
}
