    /* How the first line of an event begins.
       `[GC Worker` is a row of G1, and `[GC nanoseconds` one of GraalVM. */
<OPENING>{
{DATE}":"|{UPTIME}":"|{DAY}" "{CLOCK}" GC log"          |
"[GC"([^ ]|" "[^Wn])|"[Full GC"|"[CMS-"|"{Heap before"  |
"OpenJDK "|"Java HotSpot"                               |
"Total time for"|"Application time:"                    return T_JUNK;
}
