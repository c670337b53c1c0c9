    /* An application's text can stand anywhere in a line. It ends where one of these begins, and
       the scanner stops there without taking the match. */
<SKIP,SKIP_IN_PAUSE>{
{DATE}": "                                                  |
{UPTIME}": "("["[A-Z]|"#"[0-9]|"Total time for"|"Application time:")  |
"["("GC"|"Full GC")(" ("([A-Z]|"young"|"mixed"|"partial"|"promotion")|" pause"|" remark"|" cleanup"|" concurrent-"|" "*([0-9[\n]|"--"))  |
"[Loaded "[^][ \n]*"."[A-Z][^][ \n]*" from "[^][\n]*"]\n"   |
"[CMS-concurrent-"|"[Times: user="                          |
("Java HotSpot(TM)"|"OpenJDK")[A-Za-z0-9 -]*" VM ("[0-9]       |
"Total time for which application"|"Application time: "[0-9]  |
\n                                                          { yyless(0); return T_JUNK; }
    /* The application's last digits can run into the year. */
{INT}{DATE}": "                                             yyless((int)strcspn(yytext, "-") - 4);
}

<SKIP_IN_PAUSE>": "{SIZE}"->"|{SECS}|"["("PSYoungGen:"|"ParNew"|"DefNew"|"Tenured"|"ParOldGen:"|"CMS")|" "{SIZE}"->"{SIZE}"("  { yyless(0); return T_JUNK; }

    /* This rule only saves time. The next would pass the same text in more steps. */
<SKIP>([^0-9\[TAJO\n]|{INT}[^0-9\[TAJO\n.,-])+               ;
<SKIP,SKIP_IN_PAUSE>[^0-9\[TAJO:,\n]+|{INT}|.                 ;
