    /* The first option of %d: a format of SimpleDateFormat or DateTimeFormatter, or a name for one.
     * Logback puts the zone after a comma, and may have quotes around either. */
<DATE_NAME>{
"DEFAULT"                               STANDS_FOR("yyyy-MM-dd HH:mm:ss','SSS");
"DEFAULT_"("MICROS"|"NANOS")            STANDS_FOR("yyyy-MM-dd HH:mm:ss','SSSSSS");
"DEFAULT_PERIOD"                        STANDS_FOR("yyyy-MM-dd HH:mm:ss.SSS");
"ISO8601"|"STRICT"                      STANDS_FOR("yyyy-MM-dd'T'HH:mm:ss','SSS");
"ISO8601_PERIOD""_MICROS"?              STANDS_FOR("yyyy-MM-dd'T'HH:mm:ss.SSS");
"ISO8601_OFFSET_DATE_TIME_HH"("MM"|"CMM")?  STANDS_FOR("yyyy-MM-dd'T'HH:mm:ss','SSSX");
"ISO8601_BASIC"                         STANDS_FOR("yyyyMMdd'T'HHmmss','SSS");
"ISO8601_BASIC_PERIOD"                  STANDS_FOR("yyyyMMdd'T'HHmmss.SSS");
"ABSOLUTE"("_MICROS"|"_NANOS")?         STANDS_FOR("HH:mm:ss','SSS");
"ABSOLUTE_PERIOD"                       STANDS_FOR("HH:mm:ss.SSS");
"DATE"                                  STANDS_FOR("dd MMM yyyy HH:mm:ss','SSS");
"DATE_PERIOD"                           STANDS_FOR("dd MMM yyyy HH:mm:ss.SSS");
"COMPACT"                               STANDS_FOR("yyyyMMddHHmmssSSS");
"US_MONTH_DAY_YEAR2_TIME"               STANDS_FOR("dd/MM/yy HH:mm:ss.SSS");
"US_MONTH_DAY_YEAR4_TIME"               STANDS_FOR("dd/MM/yyyy HH:mm:ss.SSS");
"UNIX"                                  { jl_build_date_part(yyextra, yyextra->date, JL_UNIX_SECONDS, JL_LITERAL("ssssssssss")); BEGIN(FORMAT); }
"UNIX_MILLIS"                           { jl_build_date_part(yyextra, yyextra->date, JL_UNIX_MILLIS, JL_LITERAL("ssssssssssSSS")); BEGIN(FORMAT); }
"\""                                    ;
"'"[^'\n]*"'"" "*[,\n]                  { yyless(1); BEGIN(QUOTED_FORMAT); }
.|\n                                    { yyless(0); BEGIN(FORMAT); }
}

<QUOTED_FORMAT>"'"                      BEGIN(FORMAT);
<FORMAT>{
"''"                                    jl_build_date_part(yyextra, yyextra->date, JL_DATE_MARK, MATCH(0, 1));
"'T'"                                   PART(DATE_T);
"'"                                     BEGIN(DATE_TEXT);
"\""                                    ;
","/"S"+" "*\n                          PART(COMMA_FRACTION);
","" "*["']?({ZONE})["']?" "*[,\n]      { jl_build_zone(yyextra, yyextra->date, MATCH(1, 1)); return 0; }
}

<FORMAT,QUOTED_FORMAT>{
"y"+|"u"{2,}                            PART(YEAR);
"Y"+                                    PART(WEEK_YEAR);
[ML]{1,2}                               PART(MONTH);
[ML]{3,}                                PART(MONTH_NAME);
"d"+                                    PART(DAY);
"D"+                                    PART(DAY_OF_YEAR);
"H"+|"k"+                               PART(HOUR);
"h"+|"K"+                               PART(HOUR_OF_HALF_DAY);
"a"+                                    PART(AFTERNOON);
"m"+                                    PART(MINUTE);
"s"+                                    PART(SECOND_OF_MINUTE);
"S"+|"n"+                               PART(FRACTION);
"Z"+|"X"+|"x"+|"z"+|"O"+|"VV"           PART(OFFSET);
"E"+|"G"+|"e"{3,}|"c"{3,}               PART(OTHER_NAME);
"u"|"w"+|"W"|"F"|"e"{1,2}|"c"|"Q"{1,2}|"A"+|"N"+  PART(OTHER_NUMBER);
[A-Za-z]                                FAIL(yyextra->conversion.span, "has a letter that Java's date formats do not know");
\n                                      return 0;
.                                       PART(DATE_MARK);
}

<DATE_TEXT>{
"''"                                    jl_build_date_part(yyextra, yyextra->date, JL_DATE_MARK, MATCH(0, 1));
"'"                                     BEGIN(FORMAT);
\n                                      FAIL(yyextra->conversion.span, "has a quote that is never closed");
.                                       PART(DATE_MARK);
}

<DATE_NAME,FORMAT,QUOTED_FORMAT,DATE_TEXT><<EOF>>  return 0;
