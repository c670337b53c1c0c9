    /* Which lines are a JVM's echo of its command line, properties or environment. */
<DECORATED>("["[^]\n]*"]")+" "          BEGIN(FIRST_CONDITION);
<DECORATED>.|\n                         AGAIN(FIRST_CONDITION)

<LINE,PAIRS,SPACED_PAIRS>{
    /* Crash reports, jcmd, jinfo, -Xlog:arguments, and the JVM's remarks at its start. */
{B}"NOTE: "?({HEADING})                 |
{B}"Command "[Ll]"ine"{B}":"            |
{B}"java_class_path (initial):"         |
{B}"Non-default VM flags:"              |
{B}"Unrecognized option:"               |
{B}("Unrecognized"|"Improperly specified")" VM option "  |
{B}"JVMJ9VM"[0-9]+[EW]" Command-line option"  |
{B}[A-Z0-9_]*"JAVA"[A-Z_]*"_OPTIONS"{B}[=:]  |
{B}"sun.java.command"{B}"="             BEGIN(ARGUMENTS);
    /* A table of flags, the commands of OnError, a javacore, the launcher's trace and `jfr print`. */
{B}"ccstr""list"?{_}[A-Za-z0-9]+{_}[:+]?"="  |
{B}"#"{_}"Executing "                   |
{B}"_CMDLINE="                          |
{B}"1CICMDLINE"                         |
{B}("argv"|"option")"["[ 0-9]+"] = "    |
{B}("jvm"|"java")"Arguments = "         BEGIN(ARGUMENTS);
    /* Options with no heading: PrintCommandLineFlags, VM.flags, and a row of `jps -v`. */
{B}("#"{_})?"-X"[A-Za-z]                |
{B}["']?"-D"{NAME}"="                   |
{B}"-"("javaagent"|"agentlib"|"agentpath")":"  |
{B}[0-9]+" "[A-Za-z/][^ \n]*" -"([DX]|"-"[a-z])  AGAIN(ARGUMENTS)
{B}"2CI"("USERARG"|"ENVVAR"){_}         BEGIN(PAIR);
    /* LogVMOutput puts the arguments on the next line. */
{B}"<"("args"|"command")">"             ENDS(JL_CUT_IN_ARGUMENTS)

{B}"Environment Variables:"|{B}"<properties>"  LIST(PAIRS, MAX_GAP)
{B}"Property settings:"|{B}"Java System Properties:"  LIST(SPACED_PAIRS, MAX_GAP)
    /* The date above VM.system_properties, which escapes line ends. */
{B}"#"[A-Z][a-z]{2}" "[A-Z][a-z]{2}" "[0-9]{2}" "[0-9]{2}":"  LIST(PAIRS, 0)
}

<PAIRS>{B}([^ \t\n=\\]|\\.)+"="         |
<SPACED_PAIRS>{B}[^ \t\n=]+" ="         AGAIN(PAIR)
<LINE,PAIRS,SPACED_PAIRS>.|\n           { jl_secrets_pass_line(r->echo); AGAIN(r->previous == JL_NONE ? SEEK : AFTER_ECHO) }

    /* A value can have line ends in it. Keys and JSON are known by their shape. */
<AFTER_SECRET,AFTER_KEY>{
{B}({BASE64}{40,}|"[redacted]"){B}\n    { HIDE(0, 1); ENDS(JL_ENDS_IN_KEY) }
{B}("Proc-Type"|"DEK-Info")": "         ENDS(JL_ENDS_IN_SECRET)
{B}\"[^"\n]+\"{B}":".*                  { HIDE(0, 0); ENDS(JL_ENDS_IN_SECRET) }
}
<AFTER_KEY>{B}{BASE64}+(\n|" -")        AGAIN(SECRET_WORD)
<AFTER_SECRET,AFTER_KEY>.|\n            AGAIN(LINE_CONDITION)

<AFTER_ECHO>{
{B}["']?"-"[-A-Za-z]                    AGAIN(ARGUMENTS)
{B}[^ \t\n]+" -"[DX]                    AGAIN(r->previous == JL_ENDS_IN_ARGUMENTS ? ARGUMENTS : SECRET_WORD)
("END."|"<"[^ \t\n]*)\n                 AGAIN(SEEK)
    /* In a list, a lone word is the rest of the value above it. */
[^ \t\n]+\n                             { if (r->previous == JL_ENDS_IN_ARGUMENTS || r->echo->list == JL_NONE) ENDS(JL_ENDS_IN_ARGUMENTS)
                                          HIDE(0, 1); ENDS(JL_ENDS_IN_SECRET) }
    /* The echo may go on after an indented line. */
[ \t]                                   { r->echo->ending = JL_ENDS_IN_ARGUMENTS; BEGIN(SEEK); }
.|\n                                    AGAIN(SEEK)
}

<SECRET_WORD>{B}[^ \t\n]+               { HIDE(0, 0); BEGIN(ARGUMENTS); }
    /* The cut may have fallen inside a secret's name. */
<CUT>([A-Za-z0-9_.]{NAME}?)?"="         { r->value = END; BEGIN(FIRST); }
<SECRET_WORD,CUT>.|\n                   AGAIN(ARGUMENTS)

<SEEK,AT_HEADING>{
    /* A new heading must have two letters in find_headings, in secrets.c, within MAX_BEFORE_MARK. */
{HEADING}                               |
"-XX:On"[A-Za-z]*"Error="               { jl_secrets_begin_echo(r); BEGIN(ARGUMENTS); }
    /* Tomcat logs each of the JVM's arguments on a line of its own. */
"Command line argument:"/" -"           { jl_secrets_begin_echo(r); BEGIN(r->in_json ? ARGUMENTS : PAIR); }
    /* A journal entry that is kept whole has the command line that systemd added. */
"_CMDLINE="                             BEGIN(ARGUMENTS);
"_CMDLINE\""{B}":"{B}\"                 { r->quote = '"'; BEGIN(ARGUMENTS); }
"Command Line:"/" -"                    { jl_secrets_begin_echo(r); BEGIN(ARGUMENTS); }
}
<SEEK>[^PjCV<_\n-]+|.                   ;
<SEEK,AT_HEADING>\n                     return 0;
<AT_HEADING>.                           return 0;
