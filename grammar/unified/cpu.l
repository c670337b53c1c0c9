    /* The CPU time of the process, which JDK 26 prints at exit. */
<BARE,HEADER>{
"=== CPU time Statistics ""="*                  THEN(COLUMNS) return T_HEADING;
"CPUs"/" "*\n                                   THEN(COLUMNS) return T_HEADING;
"s"{_}"%"{_}"utilized"                          THEN(COLUMNS) return T_HEADING;
"Process"/" "*\n                                THEN(COLUMNS) TEXT(SECTION, 0, 0);
}
