    /* The secrets in an echo, and where each ends. */
<PAIR>{
    /* The shell's working directory. */
"OLD"?"PWD=/"                           BEGIN(ARGUMENTS);
{B}([^ \t\n=\\]|\\.)+(" = "|"=")        BEGIN(jl_secrets_begin(r, MATCH) ? WHOLE : ARGUMENTS);
.|\n                                    AGAIN(ARGUMENTS)
}
<WHOLE>.+                               HIDE(0, 0);
<WHOLE>\n                               ENDS(JL_ENDS_IN_SECRET)

<ARGUMENTS>{
{NAME}({EQUALS}|" = ")                  |
{QUOTE}{NAME}{QUOTE}{B}{COLON}{B}       IF_SECRET(FIRST)
    /* An HTTP header, as in `curl -H "Authorization: Bearer …"`. */
{NAME}{COLON}" "                        IF_SECRET(FIRST)
    /* A property without `=` has no value, and neither has a switch. */
"-D"{NAME}{_}|"-XX"{COLON}[-+]{NAME}    ;
"-"{NAME}{_}                            IF_SECRET(NEXT_WORD)
"-"{NAME}["']{_}                        { r->quote = '\0'; IF_SECRET(NEXT_WORD) }

({LOGIN})["']?[^ \t\n:="']*{COLON}      |
"-u"{NAME}{COLON}                       { jl_secrets_begin_password(r, MATCH); BEGIN(AFTER_USER); }

\""_CMDLINE\""{B}":"{B}\"               r->quote = '"';

    /* These are secrets by their form, whatever their name. */
(?i:"bearer")" "[^ \t\n"'&,;\\-][^ \t\n"'&,;\\]*  HIDE(strlen("bearer "), 0);
"Basic "{BASE64}{8,}/{CLOSED}           if (FOLLOWS("=:\"'")) HIDE(strlen("Basic "), 0); else yyless(strlen("Basic "));
"eyJ"[A-Za-z0-9_-]+"."[A-Za-z0-9_-]*"."[A-Za-z0-9_.-]+  HIDE(0, 0);
"//"[A-Za-z0-9_-]{20,}"@"               HIDE(2, 1);

"//"{USER}{COLON}({PASSWORD})("@"[^ \t\n@/?;,]*)*"@"  HIDE(strcspn(yytext, ":") + 1, 1);
    /* OpenJ9 shortens a long argument, and a line can be cut off. */
"//"{USER}{COLON}[^0-9 \t\n@/][^ \t\n@/]*"...\""  { HIDE(strcspn(yytext, ":") + 1, 1); yyless(yyleng - 1); }
"//"{USER}{COLON}[^0-9 \t\n@/"][^[ \t\n@/"]*/\n  HIDE(strcspn(yytext, ":") + 1, 0);
"mailto"{COLON}[^ \t\n@:/]+"@"          ;
{NAME}{COLON}[^ \t\n@:/=]+"@"           if (FOLLOWS(" =\"'@")) HIDE(strcspn(yytext, ":") + 1, 1);
"jdbc"{COLON}"oracle"{COLON}[a-z0-9]+{COLON}{NAME}"/"[^ \t\n@:]+"@"  HIDE(strcspn(yytext, "/") + 1, 1);

["']                                    if (jl_secrets_ends_string(r, yytext)) BEGIN(SEEK); else if (r->quote == *yytext) r->quote = '\0'; else if (!r->quote && FOLLOWS(" =")) r->quote = *yytext;
{NAME}|.                                ;
\n                                      ENDS(JL_ENDS_IN_ARGUMENTS)
}

    /* What looked like a user's name was the scheme of a URL. */
<AFTER_USER>([a-z0-9]+":")*"//"         AGAIN(ARGUMENTS)
<AFTER_USER>.|\n                        AGAIN(VALUE)

<NEXT_WORD>"--"[a-z]|"-"[DX]|\n         { r->secrecy = JL_SECRET; AGAIN(ARGUMENTS) }
<NEXT_WORD>.                            AGAIN(FIRST)

<FIRST>{
(\"([^"\n\\]|\\.)*\"|"'"[^'\n]*"'")/{CLOSED}  { if (*yytext == r->quote || jl_secrets_ends_string(r, yytext)) AGAIN(VALUE) else { HIDE(1, 1); BEGIN(ARGUMENTS); } }
"{"[^{}\n]*"}"/";"                      { HIDE(1, 1); BEGIN(ARGUMENTS); }
\\\"[^"\n]*\\\"/{CLOSED}                { HIDE(2, 2); BEGIN(ARGUMENTS); }
"&quot;"([^&\n]|"&"[^q\n])*"&quot;"/{CLOSED}  { HIDE(6, 6); BEGIN(ARGUMENTS); }
.|\n                                    AGAIN(VALUE)
}

    /* The JVM joins its arguments with blanks and no quotes. So a secret goes on until something
     * begins that cannot be part of it: an option, a setting, the main class, or a flag's origin. */
<VALUE>{
{_}["']?"-"-?[A-Za-z]                   |
{_}{NAME}"="[^ \t\n=,"'&]               |
{_}([a-z][a-z0-9_]*[./])+[A-Z][A-Za-z0-9_$]*[ \n]  |
{_}([A-Za-z]":")?[^ \t\n=:]+"."[jw]"ar"[ \n]  |
{_}"{"[A-Za-z0-9 ]+"}"                  if (r->enclosed) yyless((int)jl_text_indent(MATCH)); else END_SECRET()
([&;,]|"&amp;"){NAME}{EQUALS}           if (jl_secrets_ends_setting(r, *yytext)) END_SECRET()
["']([ \t\n]|"..."|"/>"|",\""|"}\n")  if (*yytext == r->quote || jl_secrets_ends_string(r, yytext)) END_SECRET() else yyless(1);
\"                                      if (jl_secrets_ends_string(r, yytext)) END_SECRET()
{_}\n                                   END_SECRET()
\n                                      { jl_secrets_hide(r, r->value, yytext); ENDS(JL_ENDS_IN_SECRET) }
[^ \t\n&;,"']+|{_}|.                    ;
}
