#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>

#include "cli/report.h"
#include "cli/threads/cpus.h"
#include "cli/zone.h"
#include "formats/forward.h"
#include "input/decode.h"
#include "input/utf8.h"
#include "record/path.h"

static bool refuse(const char *what, jl_text given, jl_buffer *valid) {
    report("unknown %s '%.*s'; choose from:%.*s", what, (int)given.length, given.at,
           (int)valid->length, valid->bytes);
    jl_buffer_free(valid);
    return false;
}

static bool refuse_choice(const char *what, jl_text given, jl_field field, const char *others) {
    jl_buffer valid = {0};
    for (size_t i = 0; i < jl_lists[jl_fields[field].of].count; i++)
        jl_buffer_printf(&valid, " %s", jl_choice_value(field, (int64_t)i).at);
    jl_buffer_puts(&valid, others);
    return refuse(what, given, &valid);
}

static bool set_format(options *options, const char *name) {
    jl_buffer valid = {0};
    for (const jl_format *const *format = jl_formats; *format; format++) {
        if (strcmp((*format)->name, name) == 0) {
            options->format = *format;
            jl_buffer_free(&valid);
            return true;
        }
        jl_buffer_printf(&valid, " %s", (*format)->name);
    }
    return refuse("format", jl_text_of(name), &valid);
}

static bool set_source(options *options, const char *name) {
    options->settings.stored = strcmp(name, "jsonl") == 0     ? JL_STORED_JSONL
                               : strcmp(name, "msgpack") == 0 ? JL_STORED_MSGPACK
                                                              : JL_NOT_STORED;
    if (options->settings.stored)
        return true;
    int dialect = jl_choice_find(JL_LIST_DIALECT, jl_text_of(name));
    if (dialect < 0)
        return refuse_choice("dialect", jl_text_of(name), JL_DIALECT, " jsonl msgpack");
    options->settings.only = 1U << dialect;
    return true;
}

static bool add_kinds(options *options, const char *list) {
    jl_text rest = jl_text_of(list);
    do {
        jl_text name = jl_text_trim(jl_text_split(&rest, ','));
        int kind = jl_choice_find(JL_LIST_KIND, name);
        if (kind < 0)
            return refuse_choice("kind", name, JL_KIND, "");
        options->kinds |= UINT64_C(1) << kind;
    } while (rest.length);
    return true;
}

static bool set_start_time(options *options, const char *text) {
    if (!jl_date_read(jl_text_of(text), &options->start) || text[options->start.length]) {
        report("'%s' is not a start time; write one like 2026-03-02T09:14:07.250+01:00", text);
        return false;
    }
    return true;
}

static bool set_zone(options *options, const char *name) {
    options->settings.to_utc = zone_to_utc;
    return zone_choose(name);
}

static bool set_encoding(options *options, const char *name) {
    options->settings.encoding = name;
    if (*name && jl_encoding_exists(name))
        return true;
    report("unknown encoding '%s'; 'iconv -l' lists them", name);
    return false;
}

static bool set_checkpoint(options *options, const char *path) {
    options->checkpoint = path;
    options->settings.resumable = true;
    return true;
}

static bool set_fields(options *options, const char *list) {
    jl_buffer advice = {0};
    jl_text rest = jl_text_of(list);
    do {
        jl_text name = jl_text_trim(jl_text_split(&rest, ','));
        if (!jl_path_read(name, &(jl_path){0}, &advice)) {
            report("unknown field '%.*s'; %s", (int)name.length, name.at, advice.bytes);
            jl_buffer_free(&advice);
            return false;
        }
    } while (rest.length);
    options->style.fields = list;
    return true;
}

/* Elasticsearch takes a dot for nesting, and Logstash a bracket. */
static bool add_label(options *options, const char *pair) {
    size_t length =
        strspn(pair, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
    if (!length || pair[length] != '=') {
        report("'%s' is not a label; write KEY=VALUE, with only letters, digits, _ and - in KEY",
               pair);
        return false;
    }
    jl_utf8 utf8 = {0};
    if (!jl_record_begun(&options->labels))
        jl_record_reset(&options->labels);
    jl_put_entry(jl_root(&options->labels), JL_LABELS, (jl_text){pair, length},
                 jl_utf8_mend(&utf8, jl_text_of(pair + length + 1)));
    jl_utf8_free(&utf8);
    options->settings.labels = jl_view(&options->labels);
    return true;
}

static bool set_tag(options *options, const char *tag) {
    options->style.tag = tag;
    if (!*tag)
        report("--tag cannot be empty");
    return *tag;
}

static bool set_threads(options *options, const char *text) {
    char *end;
    long count = strtol(text, &end, 10);
    options->threads = (size_t)count;
    if (!*end && count >= 1 && count <= MOST_THREADS)
        return true;
    report("'%s' is not a number of threads; write one from 1 to %d", text, MOST_THREADS);
    return false;
}

static bool set_agent(options *options, const char *text) {
    return address_read(&options->agent, text);
}

#define SWITCH(function, member, value)                                                            \
    static bool function(options *options, const char *none) {                                     \
        (void)none;                                                                                \
        options->member = value;                                                                   \
        return true;                                                                               \
    }

SWITCH(set_raw, settings.raw, true)
SWITCH(set_strict, strict, true)
SWITCH(set_stats, stats, true)
SWITCH(set_follow, follow, true)
SWITCH(set_no_ack, no_ack, true)
SWITCH(show_schema, command, SHOW_SCHEMA)
SWITCH(show_list, command, SHOW_LIST)
SWITCH(show_help, command, SHOW_HELP)
SWITCH(show_version, command, SHOW_VERSION)

const option_info option_table[] = {
    {"to", 't', "FORMAT", "write this format instead of jsonl", set_format},
    {"from", 'f', "NAME", "read only this dialect, or stored jsonl or msgpack", set_source},
    {"kind", 'k', "LIST", "keep only these kinds of record, separated by commas", add_kinds},
    {"label", 0, "KEY=VALUE", "mark every record, as with service=shop; repeatable", add_label},
    {"fields", 0, "LIST", "with csv: the columns, as dotted paths", set_fields},
    {"tag", 0, "TAG", "with forward: the tag, instead of jvmlog", set_tag},
    {"raw", 0, NULL, "put each record's source lines in it", set_raw},
    {"strict", 0, NULL, "exit with status 1 if any line is unparsed", set_strict},
    {"stats", 0, NULL, "count records by kind and dialect on standard error", set_stats},
    {"start-time", 0, "TIME", "date a log that has only uptime: when its JVM started",
     set_start_time},
    {"timezone", 0, "ZONE", "the zone of stamps that have none: Europe/Paris or +01:00", set_zone},
    {"encoding", 0, "NAME", "read this encoding instead of UTF-8", set_encoding},
    {"follow", 'F', NULL, "keep reading a live log, through its rotations", set_follow},
    {"checkpoint", 0, "FILE", "go on from where the last run stopped", set_checkpoint},
    {"connect", 0, "ADDRESS", "send to an agent at tcp://HOST:PORT or unix://PATH", set_agent},
    {"no-ack", 0, NULL, "do not wait for the agent's acks, as for Logstash", set_no_ack},
    {"threads", 'j', "N", "read files with this many threads, instead of all CPUs", set_threads},
    {"schema", 0, NULL, "print the JSON Schema of a record", show_schema},
    {"list", 0, NULL, "list the dialects, formats and kinds", show_list},
    {"help", 'h', NULL, "print this help", show_help},
    {"version", 'V', NULL, "print the version", show_version},
    {0},
};

enum { FIRST_WITHOUT_LETTER = 256 };

static int code_of(const option_info *info) {
    return info->letter ? info->letter : FIRST_WITHOUT_LETTER + (int)(info - option_table);
}

static bool apply(options *options, int code) {
    for (const option_info *info = option_table; info->name; info++)
        if (code_of(info) == code)
            return info->apply(options, optarg);
    report("try 'jvmlog --help'");
    return false;
}

static const char *find_conflict(const options *options) {
    if (options->style.fields && strcmp(options->format->name, "csv") != 0)
        return "--fields needs --to csv";
    if (options->style.tag && options->format != &jl_forward)
        return "--tag needs --to forward";
    if (options->agent.name && !options->format->sendable)
        return "--connect sends only forward, jsonl and ecs; pipe other formats to a program";
    if (options->no_ack && !options->agent.name)
        return "--no-ack needs --connect";
    if (options->settings.stored == JL_STORED_MSGPACK && (options->follow || options->checkpoint))
        return "--follow and --checkpoint need lines, and msgpack has none; store jsonl instead";
    return NULL;
}

bool options_parse(options *options, int argc, char **argv) {
    struct option long_options[JL_COUNT(option_table)] = {{0}};
    char letters[2 * JL_COUNT(option_table)] = "";
    char *letter = letters;
    for (size_t i = 0; option_table[i].name; i++) {
        const option_info *info = &option_table[i];
        long_options[i] = (struct option){info->name, info->argument != NULL, NULL, code_of(info)};
        if (info->letter)
            *letter++ = info->letter;
        if (info->letter && info->argument)
            *letter++ = ':';
    }

    *options = (struct options){.format = jl_formats[0], .settings.start_time_ns = JL_NONE};
    argv[0] = "jvmlog"; /* for getopt's own messages */
    for (int code; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;)
        if (!apply(options, code))
            return false;
    const char *conflict = find_conflict(options);
    if (conflict) {
        report("%s", conflict);
        return false;
    }
    options->style.batched =
        options->agent.name && options->format == &jl_forward && !options->no_ack;
    if (options->start.length)
        options->settings.start_time_ns =
            jl_either(jl_date_utc(&options->start), options->settings.to_utc
                                                        ? zone_to_utc(options->start.local_ns)
                                                        : options->start.local_ns);
    if (!options->kinds)
        options->kinds = UINT64_MAX;
    options->files = argv + optind;
    options->file_count = (size_t)(argc - optind);
    return true;
}
