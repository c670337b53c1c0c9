    /* ZGC's tables. */
<EVENT>{
("Heap"|"Young Generation"|"Old Generation")" Statistics:"  THEN(FIGURES) return T_HEADING;
"Age Table:"                                    THEN(FIGURES) return T_HEADING;
("Mark Start"|"Candidates"|"Encountered"|"Live")"  "{_}[A-Z][A-Za-z -]*  return T_HEADING;
("Small"|"Medium"|"Large")" Pages:"             THEN(COLUMNS) TEXT(PAGES, 0, 1);
("Eden"|"Survivor "{INT})/"  "                  THEN(COLUMNS) TEXT(AGE_ROW, 0, 0);
"Relocation: "("Successful"|"Incomplete")       THEN(COLUMNS) TEXT(RELOCATION, 12, 0);
("Forwarding"|"Mark Stack")" Usage:"            THEN(COLUMNS) TEXT(USAGE, 0, 1);
"Allocation Stalls:"                            THEN(COLUMNS) TEXT(STALL_COUNTS, 0, 1);
"Load:"                                         THEN(COLUMNS) return T_LOAD;
"MMU:"                                          THEN(COLUMNS) return T_MMU;
("Mark"|"NMethods")":"                          THEN(COUNTED) TEXT(COUNTS, 0, 1);
}

<BARE,HEADER>{
"=== Garbage Collection Statistics ""="*        return T_HEADING;
("Last 10s"|"Avg / Max")[A-Za-z0-9/ ]*          return T_HEADING;
}

    /* The rows of ZGC's statistics, of Shenandoah's timings and of the safepoint table. */
<ROW>{
{WORDS}":"                                      TEXT(GROUP, 0, 1);
[A-Za-z<][^ \t\n:]*(" "([^ \t\n:0-9=[][^ \t\n:]*|[0-9]?" "[A-Z][a-z]+))*  THEN(COLUMNS) TEXT(ROW_NAME, 0, 0);
}

<COLUMNS>{
", Empty:"                                      return T_EMPTY;
", Compacting:"                                 return T_COMPACTING;
", Relocated:"                                  return T_RELOCATED;
", In-Place:"                                   return T_IN_PLACE;
"relocated"                                     return T_WERE_RELOCATED;
{INT}"ms/"                                      TEXT(WINDOW, 0, 1);
[A-Za-z]+("/s")?                                TEXT(UNIT, 0, 0);
}

<COUNTED>[a-z][a-z() ]*                         TEXT(NAME, 0, 0);
