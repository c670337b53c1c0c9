    /* The conversion words. A word that prints a field of no key is named for the context. */
<CONVERSION>{
"d"|"date"                              FIELD(DATE, CONTEXT);
"p"|"le"|"level"                        FIELD(LEVEL, CONTEXT);
"m"|"msg"|"message"                     FIELD(MESSAGE, CONTEXT);
"t"|"tn"|"thread"|"threadName"          FIELD(TEXT, THREAD);
"c"|"lo"|"logger"                       FIELD(WORD, LOGGER);
"C"|"class"                             { NAMED("class"); FIELD(WORD, CLASS); }
"M"|"method"                            FIELD(WORD, METHOD);
"F"|"file"                              FIELD(WORD, FILE);
"L"|"line"                              FIELD(NUMBER, LINE);
"l"|"location"                          WORD_IS(LOCATION, WORD, CLASS);
"pid"|"processId"                       { OFTEN_EMPTY FIELD(NUMBER, PID); }
"T"|"tid"|"threadId"                    FIELD(NUMBER, TID);
"r"|"relative"                          CONTEXT(NUMBER, "relative");
    /* Log4j ends a word where it can, and people rely on that for a unit. */
("r"|"relative")"ms"                    { KEEP(yyleng - 2); CONTEXT(NUMBER, "relative"); }
"n"                                     { POP(); return yylval->span = yyextra->token, T_NEWLINE; }

"X"|"mdc"|"MDC"|"K"|"map"|"MAP"|"property"|"properties"  { OFTEN_EMPTY WORD_IS(ENTRY, PAIRS, CONTEXT); }
"kvp"|"maskedKvp"                       FIELD(PAIRS, CONTEXT);
"x"|"NDC"                               { OFTEN_EMPTY NAMED("ndc"); FIELD(TEXT, STACK); }
"marker"|"markerSimpleName"             { OFTEN_EMPTY CONTEXT(TEXT, "marker"); }
"cn"|"contextName"                      CONTEXT(TEXT, "contextName");
"sn"|"sequenceNumber"|"lsn"             CONTEXT(NUMBER, "sequenceNumber");
"tp"|"threadPriority"                   CONTEXT(NUMBER, "threadPriority");
"N"|"nano"                              CONTEXT(NUMBER, "nano");
"ms"|"micros"                           CONTEXT(NUMBER, "micros");
"u"|"uuid"                              CONTEXT(WORD, "uuid");
"fqcn"                                  CONTEXT(WORD, "fqcn");
"endOfBatch"                            CONTEXT(WORD, "endOfBatch");

"ex"|"exception"|"throwable"|"xEx"|"xException"|"xThrowable"|"rEx"|"rException"|"rThrowable"|"rootException"|"wEx"|"xwEx"|"caller"  {
    OFTEN_EMPTY CONTEXT(THROWABLE, "exception");
}
"nopex"|"nopexception"                  WORD_IS(SILENT, TEXT, CONTEXT);

    /* Spring Boot's. */
"applicationName"                       { NAMED("APPLICATION_NAME"); WORD_IS(ENCLOSED, TEXT, CONTEXT); }
"correlationId"                         { NAMED("correlationId"); WORD_IS(ENCLOSED, TEXT, CONTEXT); }
"esb"|"esb()"                           WORD_IS(ENCLOSED, TEXT, CONTEXT);
"esb{${sys:"{NAME}":-}}"                { yyextra->conversion.name = SOURCE(10, 4); WORD_IS(ENCLOSED, TEXT, CONTEXT); }

    /* WildFly and Quarkus add these to Log4j's. */
"s"                                     FIELD(MESSAGE, CONTEXT);
"e"|"E"                                 { OFTEN_EMPTY CONTEXT(THROWABLE, "exception"); }
"i"                                     FIELD(NUMBER, PID);
"h"|"H"                                 CONTEXT(WORD, "host");
"K{level}"                              WORD_IS(SILENT, TEXT, CONTEXT);

    /* Logback puts a group in parentheses, and Log4j 2 in braces. */
"("|({COLOUR})[({]|("enc"|"encode"|"maxLen"|"maxLength")"{"  WRAPS(PLAIN);
"replace"[({]|("notEmpty"|"varsNotEmpty"|"variablesNotEmpty"|"equals"|"equalsIgnoreCase")"{"  WRAPS(OPTIONAL);
"prefix("                               WRAPS(NAMES);

[A-Za-z]+                               BEGIN(UNKNOWN_WORD);
.|\n                                    FAIL(INNERMOST.span, NO_WORD);
<<EOF>>                                 FAIL(INNERMOST.span, NO_WORD);
}

    /* Digits and underscores end a known word, as in `%p_%c`, but are part of any other. */
<UNKNOWN_WORD>{
[A-Za-z0-9_]*[A-Za-z0-9]                FAIL(SINCE_OPENER, UNKNOWN);
.|\n                                    { KEEP(0); FAIL(SINCE_OPENER, UNKNOWN); }
<<EOF>>                                 FAIL(SINCE_OPENER, UNKNOWN);
}
