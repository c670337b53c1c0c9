/* RFC 8536 describes the database's files, which are called TZif. */
#include "base/zone.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/zone_rule.h"

enum { DAY_SECONDS = 24 * 3600, HEADER_BYTES = 44, TYPE_BYTES = 6, MOST_FILE_BYTES = 1024 * 1024 };

/* A type is an offset with its name, and a transition is the time at which one takes effect. */
struct jl_zone {
    jl_buffer file; /* The tables below lie in it. */
    const char *transitions, *transition_types, *types, *leap_seconds;
    size_t transition_count, type_count, leap_count;
    size_t time_bytes;
    bool has_rule;
    jl_zone_rule rule; /* for the time after the last transition */
};

static uint64_t unsigned_at(const char *at, size_t bytes) {
    uint64_t number = 0;
    for (size_t i = 0; i < bytes; i++)
        number = number << 8 | (unsigned char)at[i];
    return number;
}

static int64_t signed_at(const char *at, size_t bytes) {
    return bytes == 4 ? (int32_t)unsigned_at(at, 4) : (int64_t)unsigned_at(at, 8);
}

/* Takes a header and its tables off `rest`. */
static bool read_tables(jl_zone *zone, jl_text *rest, size_t time_bytes) {
    if (rest->length < HEADER_BYTES || !jl_text_starts(*rest, "TZif"))
        return false;
    enum { UTC_FLAGS, STANDARD_FLAGS, LEAPS, TRANSITIONS, TYPES, NAME_BYTES, COUNTS };
    size_t counts[COUNTS];
    for (size_t i = 0; i < COUNTS; i++) {
        counts[i] = (size_t)unsigned_at(rest->at + HEADER_BYTES - 4 * (COUNTS - i), 4);
        if (counts[i] > rest->length)
            return false;
    }
    size_t types_at = HEADER_BYTES + counts[TRANSITIONS] * (time_bytes + 1);
    size_t leaps_at = types_at + counts[TYPES] * TYPE_BYTES + counts[NAME_BYTES];
    size_t end =
        leaps_at + counts[LEAPS] * (time_bytes + 4) + counts[STANDARD_FLAGS] + counts[UTC_FLAGS];
    if (end > rest->length || !counts[TYPES])
        return false;
    zone->time_bytes = time_bytes;
    zone->transition_count = counts[TRANSITIONS];
    zone->type_count = counts[TYPES];
    zone->leap_count = counts[LEAPS];
    zone->transitions = rest->at + HEADER_BYTES;
    zone->types = rest->at + types_at;
    zone->transition_types = zone->types - counts[TRANSITIONS];
    zone->leap_seconds = rest->at + leaps_at;
    *rest = jl_text_after(*rest, end);
    for (size_t i = 0; i < zone->transition_count; i++)
        if ((unsigned char)zone->transition_types[i] >= zone->type_count)
            return false;
    return true;
}

/* From version 2, the tables come again with 64-bit times, and then a line with the rule. */
static bool read_tzif(jl_zone *zone) {
    jl_text rest = jl_buffer_text(&zone->file);
    if (!read_tables(zone, &rest, 4))
        return false;
    if (!zone->file.bytes[sizeof "TZif" - 1])
        return true;
    if (!read_tables(zone, &rest, 8) || !jl_text_skip(&rest, "\n") ||
        !memchr(rest.at, '\n', rest.length))
        return false;
    jl_text rule = jl_text_split(&rest, '\n');
    zone->has_rule = rule.length > 0;
    return !zone->has_rule || jl_zone_rule_read(rule, &zone->rule);
}

/* Nothing is allocated while the file is open, so running out of memory cannot leave it so. */
static bool load(const char *path, jl_buffer *to) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > MOST_FILE_BYTES)
        return false;
    size_t size = (size_t)status.st_size;
    char *bytes = jl_buffer_reserve(to, size);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    for (ssize_t count; (count = read(file, bytes + to->length, size - to->length)) > 0;)
        to->length += (size_t)count;
    (void)close(file);
    return to->length == size;
}

static bool read_named(jl_zone *zone, const char *name) {
    const char *folder = getenv("TZDIR");
    jl_buffer path = {0};
    jl_buffer_printf(&path, "%s/%s", folder && *folder ? folder : "/usr/share/zoneinfo", name);
    bool good = *name != '/' && load(path.bytes, &zone->file) && read_tzif(zone);
    jl_buffer_free(&path);
    return good;
}

static bool read_fixed(jl_zone *zone, const char *name) {
    jl_buffer text = {0};
    jl_buffer_printf(&text, "2000-01-01T00:00:00%s", strcmp(name, "UTC") == 0 ? "Z" : name);
    jl_date date;
    zone->has_rule = jl_date_read(jl_buffer_text(&text), &date) && date.length == text.length &&
                     date.offset_ns != JL_NONE;
    jl_buffer_free(&text);
    if (zone->has_rule)
        zone->rule.standard = zone->rule.summer = (int)(date.offset_ns / JL_SECOND);
    return zone->has_rule;
}

jl_zone *jl_zone_open(const char *name) {
    jl_zone *zone = jl_allocate(sizeof *zone);
    if (read_fixed(zone, name) || read_named(zone, name))
        return zone;
    jl_zone_close(zone);
    return NULL;
}

void jl_zone_close(jl_zone *zone) {
    if (zone)
        jl_buffer_free(&zone->file);
    jl_free(zone);
}

/* How many entries of a sorted table, each beginning with a time, are not after `utc`. */
static size_t count_until(const jl_zone *zone, const char *table, size_t count, size_t entry_bytes,
                          int64_t utc) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (signed_at(table + middle * entry_bytes, zone->time_bytes) <= utc)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

int64_t jl_zone_offset(const jl_zone *zone, int64_t utc) {
    /* Only the zones under right/ have leap seconds. Each entry ends with their sum so far. */
    size_t leap_bytes = zone->time_bytes + 4;
    size_t leaps = count_until(zone, zone->leap_seconds, zone->leap_count, leap_bytes, utc);
    int64_t behind = leaps ? signed_at(zone->leap_seconds + leaps * leap_bytes - 4, 4) : 0;
    size_t passed =
        count_until(zone, zone->transitions, zone->transition_count, zone->time_bytes, utc);
    if (passed == zone->transition_count && zone->has_rule)
        return jl_zone_rule_offset(&zone->rule, utc) - behind;
    size_t type = passed ? (unsigned char)zone->transition_types[passed - 1] : 0;
    return signed_at(zone->types + type * TYPE_BYTES, 4) - behind;
}

int64_t jl_zone_to_utc(const jl_zone *zone, int64_t local_ns) {
    if (!zone || local_ns == JL_NONE)
        return local_ns;
    int64_t local = local_ns / JL_SECOND;
    int64_t earlier = jl_zone_offset(zone, local - DAY_SECONDS);
    return jl_minus(local_ns, jl_zone_offset(zone, local - earlier) * JL_SECOND);
}
