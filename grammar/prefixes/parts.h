/* Takes apart a prefix that a rule has matched. Each function takes the next part off `rest`, and
 * need not check its form. */
#ifndef JL_PREFIXES_PARTS_H
#define JL_PREFIXES_PARTS_H

#include "prefixes.h"

typedef struct jl_parts {
    jl_text rest;
    jl_enveloped *line;
} jl_parts;

/* Up to the next blank, after any that come first. */
jl_text jl_take_word(jl_parts *parts);
/* Up to the separator, which is dropped, as is any padding. */
jl_text jl_take_until(jl_parts *parts, char separator);
/* JL_NONE if it is no number. */
int64_t jl_number_from(jl_text digits);

/* Notes the prefix's time, which dates the line if it has a full date. */
void jl_put_stamp(jl_parts *parts, jl_text stamp);
/* So many words, and then a zone in the form `+0100` if one follows. */
void jl_take_stamp(jl_parts *parts, int words);

/* `app-07 java[4127]:`, with or without the host and the pid. */
void jl_take_sender(jl_parts *parts);
/* RFC 5424's `DATE HOST APP PID`, where a dash stands for no value. */
void jl_take_syslog_header(jl_parts *parts);
/* `[APP/PROC/WEB/0] OUT` */
void jl_take_instance(jl_parts *parts);
/* Logcat's time, in whichever form. */
void jl_take_logcat_stamp(jl_parts *parts);
/* `uid pid tid I Tag:`, with or without the uid. */
void jl_take_logcat_columns(jl_parts *parts);
/* `I/Tag:`, or `I/Tag(uid:pid):` with or without the uid. */
void jl_take_logcat_tag(jl_parts *parts, bool has_pid);
/* Android Studio's `pid-tid`, and the slash or blank after it. */
void jl_take_studio_ids(jl_parts *parts, char separator);
/* Its `Tag  com.example.app  I`. */
void jl_take_studio_columns(jl_parts *parts);

#endif
