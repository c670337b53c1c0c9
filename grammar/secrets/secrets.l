/* Finds the secrets in one line. echoes.l decides whether the line is a JVM's echo, values.l finds
 * the values in it, and names.l says which names are those of secrets.
 *
 * The time is linear: a rule that fails after looking far ahead has looked only at one word, or at
 * text in which it cannot begin again. */
%option reentrant 8bit nodefault noyywrap never-interactive warn
%option nounput noinput noyy_scan_string noyy_scan_bytes
%option prefix="jl_secrets_yy" extra-type="jl_redaction *"

%top{
#include "grammar/common/scanner.h"
#include "grammar/secrets/scanner.h"
#define YY_DECL static int lex(yyscan_t yyscanner, int condition)
}

%include "../common/memory.l"

%{
#define MATCH ((jl_text){yytext, (size_t)yyleng})
#define END (yytext + yyleng)
/* Gives the match back, to be read under another condition. */
#define AGAIN(condition) { yyless(0); BEGIN(condition); }
#define ENDS(how) { r->echo->ending = (how); return 0; }
%}

_         [ \t]+
B         [ \t]*
LETTERS   [A-Za-z]*
NAME      [][A-Za-z0-9_.\x80-\xff-]+
/* Properties.store puts a backslash before these two. */
EQUALS    \\?"="
COLON     \\?":"

/* Headings that are a JVM's wherever they stand: after a wrapper's prefix, or an unfinished line. */
HEADING   "Picked up "[A-Z0-9_]+":"|"jvm_"("args"|"flags")":"|"java_command:"|"CommandLine flags:"|"VM option "|"<vmarg "
BASE64    [A-Za-z0-9+/=]
QUOTE     ["']|"&quot;"|"&apos;"|\\\"
/* What may follow the quote that closes a value. */
CLOSED    [] \t\n;,&}"'\\]
/* In a URL. A user's name can have `@` in it. Digits that settings follow are a port. A password
 * cannot run into the next URL. */
USER      [^][ \t\n:/]*
PASSWORD  ([^0-9 \t\n@/]|"/"[^ \t\n@/]|[0-9]+[^0-9 \t\n@;/?,])([^ \t\n@/]|"/"[^ \t\n@/])*"/"?|[0-9]+([;?,]|"/"?[^ \t\n@/=])*"="*
/* The options with which curl and its kin take `user:password`. */
LOGIN     "-"[a-z]{0,3}[uU]{_}|"--"("proxy-")?"user"({_}|"=")

/* In a name. */
PASSWORD_WORD  (?i:"password"|"passwd"|"passphrase"|"passcode"|"pwd"|"pswd"|"pword")
KEY_WORD       (?i:"token"|"key"|"auth"|"authentication"|"cred"|"bearer"|"jwt")s?
QUANTITY       "Tokens"|"Max"|"Min"|"Limit"|"Retries"|"Bits"|"Bytes"|"Ms"|"Millis"|"Seconds"|"Minutes"|"Hours"|"Days"
/* As a value. */
SWITCH     "on"|"off"|"yes"|"no"|"none"|"auto"|"default"|"enabled"|"disabled"|"need"|"want"|"required"|"requested"|"optional"
MECHANISM  "simple"|"basic"|"digest"|"plain"|"plaintext"|"anonymous"|"kerberos"|"gssapi"|"spnego"|"negotiate"|"ntlm"|"sasl"|"scram"|"ldap"|"saml"|"oidc"|"oauth"2?|"jwt"|"token"|"bearer"|"iam"|"ssl"|m?"tls"
CHOICE     (?i:{SWITCH}|{MECHANISM})

/* The start of a line: before its decorators, outside a list, and in the two kinds of list. */
%x DECORATED LINE PAIRS SPACED_PAIRS
/* The start of a line that may go on from the one before. */
%x AFTER_SECRET AFTER_KEY AFTER_ECHO SECRET_WORD CUT
/* Anywhere in a line that does not start as an echo does. */
%x SEEK
/* This is only asked whether one of SEEK's headings begins at a place. */
%x AT_HEADING
/* In an echo: at a name whose value fills the line, and among arguments. */
%x PAIR ARGUMENTS
/* At a secret: after an option's name, at its first character, in it, and in one that fills the line. */
%x NEXT_WORD FIRST VALUE WHOLE
/* After the `user:` of a login option. */
%x AFTER_USER
/* At a name on its own, and at a value on its own. */
%x NAMED SURE_NAME SHORT_NAME KEY_NAME QUANTITY_NAME SETTING_VALUE QUANTITY_VALUE

%{
/* How many lines of other text a list outlasts, where its values can have line ends in them. */
enum { MAX_GAP = 100 };

#define LINE_CONDITION (r->echo->list == JL_LIST_OF_PAIRS ? PAIRS : r->echo->list == JL_LIST_OF_SPACED_PAIRS ? SPACED_PAIRS : LINE)
#define FIRST_CONDITION (r->previous == JL_ENDS_IN_SECRET ? AFTER_SECRET : r->previous == JL_ENDS_IN_KEY ? AFTER_KEY : LINE_CONDITION)
#define LIST(kind, max_gap) { *r->echo = (jl_echo){JL_LIST_OF_##kind, max_gap, JL_NONE}; return 0; }
#define IF_SECRET(condition) if (jl_secrets_begin(r, MATCH)) BEGIN(condition);
#define FOLLOWS(characters) strchr(characters, jl_secrets_before(r, yytext))
#define HIDE(head, tail) jl_secrets_hide(r, yytext + (head), END - (tail))
/* The secret ends where the match begins. */
#define END_SECRET() { jl_secrets_hide(r, r->value, yytext); AGAIN(ARGUMENTS) }
%}

%%

%{
    jl_redaction *r = yyextra;
    BEGIN(condition);
%}

%include "echoes.l"
%include "values.l"
%include "names.l"

%%

/* Flex must never reach the NULs that end its buffer, so line ends come before them. */
static int scan(yyscan_t *scanner, jl_buffer *copy, jl_redaction *r, int condition) {
    if (!*scanner)
        yylex_init(scanner);
    jl_buffer_add(copy, JL_LITERAL("\n\n\0\0"));
    if (r)
        r->value = r->in_copy = copy->bytes;
    yyset_extra(r, *scanner);
    YY_BUFFER_STATE buffer = yy_scan_buffer(copy->bytes, copy->length, *scanner);
    int result = lex(*scanner, condition);
    yy_delete_buffer(buffer, *scanner);
    return result;
}

void jl_secrets_scan_line(jl_redaction *r, jl_secrets_start start) {
    static const int conditions[] = {
        [JL_ANY_LINE] = DECORATED,
        [JL_ONE_ARGUMENT] = PAIR,
        [JL_ARGUMENTS] = ARGUMENTS,
        [JL_REST_OF_SECRET] = VALUE,
    };
    scan(&r->secrets->line_scanner, &r->secrets->line, r,
         r->previous == JL_CUT_IN_SECRET      ? VALUE
         : r->previous == JL_CUT_IN_ARGUMENTS ? CUT
                                              : conditions[start]);
}

jl_secrecy jl_secrets_scan_name(jl_secrets *secrets) {
    return (jl_secrecy)scan(&secrets->name_scanner, &secrets->name, NULL, NAMED);
}

bool jl_secrets_is_plain(jl_secrets *secrets, jl_secrecy secrecy, jl_text value) {
    jl_buffer_assign(&secrets->name, value);
    return scan(&secrets->name_scanner, &secrets->name, NULL,
                secrecy == JL_SECRET_OR_QUANTITY ? QUANTITY_VALUE : SETTING_VALUE);
}

#if JL_WALKS_TABLE
%include "../common/table.l"
#endif

/* Whether a rule longer than the catch-all matches at the line's start. This walks Flex's table
 * without copying the line, and most lines leave it at their first or second character.
 * It only saves time, so the plain build scans every line instead. */
JL_INLINE bool rule_matches(jl_text line, int condition) {
#if JL_WALKS_TABLE
    yy_state_type state = start_state(condition);
    for (size_t first = jl_text_indent(line), i = first; i < line.length; i++) {
        state = step(state, YY_SC_TO_UI(line.at[i]));
        if (!live(state))
            return false;
        if (i > first && rule_of(state))
            return true;
    }
    return false;
#else
    return true;
#endif
}

/* Few places pass their first two characters, so those are tried without a branch. */
JL_INLINE bool rule_matches_at(jl_text line, uint64_t places, int condition) {
#if JL_WALKS_TABLE
    uint64_t likely = 0;
    if (line.length <= 64)
        places &= line.length ? (UINT64_C(1) << (line.length - 1)) - 1 : 0;
    for (; places; places &= places - 1) {
        int place = __builtin_ctzll(places);
        yy_state_type first = step(start_state(condition), YY_SC_TO_UI(line.at[place]));
        first &= -live(first);
        likely |= (uint64_t)live(step(first, YY_SC_TO_UI(line.at[place + 1]))) << place;
    }
    for (; likely; likely &= likely - 1)
        if (rule_matches(jl_text_after(line, (size_t)__builtin_ctzll(likely)), condition))
            return true;
    return false;
#else
    return true;
#endif
}

bool jl_secrets_scanner_opens_at(jl_text line, uint64_t places) {
    return rule_matches_at(line, places, LINE);
}

bool jl_secrets_scanner_opens(jl_text line) {
    return rule_matches(line, LINE);
}

bool jl_secrets_scanner_has_heading_at(jl_text line, uint64_t places) {
    return rule_matches_at(line, places, AT_HEADING);
}

void jl_secrets_scanner_close(void *scanner) {
    if (scanner)
        yylex_destroy(scanner);
}
