    /* Safepoints, their statistics table and its summary. */
<EVENT,BARE,HEADER,FOREIGN>"Safepoint \""[^"\n]*"\""  THEN(SAFEPOINT) TEXT(SAFEPOINT, 11, 1);

<EVENT,BARE,HEADER>{
"Application time:"                     THEN(SAFEPOINT) return T_APPLICATION_TIME;
"Entering safepoint region:"            THEN(REST) return T_ENTERING;
"Leaving safepoint region"              THEN(SAFEPOINT) return T_LEAVING_REGION;
"Total time for which application threads were stopped:"  THEN(SAFEPOINT) return T_STOPPED;
}

<BARE,HEADER>{
"VM Operation"{_}"[ threads:"[^\n]*     return T_HEADING;
"Maximum "("sync"|"cleanup"|"vm operation")" time"(" (except for Exit VM operation)")?  THEN(SAFEPOINT) TEXT(MAXIMUM_TIME, 0, 0);
}

    /* A cleanup task. */
<ROW>[a-z][a-z ]*", "/[0-9]             THEN(SAFEPOINT) TEXT(CLEANUP_TASK, 0, 2);

<SAFEPOINT>{
", Time since last:"                    return T_SINCE_LAST;
", Reaching safepoint:"                 return T_REACHING;
", Cleanup:"                            return T_CLEANUP;
", At safepoint:"                       return T_AT;
", Leaving safepoint:"                  return T_LEAVING;
", Total:"                              return T_SAFEPOINT_TOTAL;
", Threads:"                            return T_THREADS;
"runnable,"                             return T_RUNNABLE;
"total"                                 return T_TOTAL;
", Stopping threads took:"              return T_STOPPING;
}
