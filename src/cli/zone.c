#include "cli/zone.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/calendar.h"
#include "base/memory.h"
#include "cli/messages.h"

enum { DAY_SECONDS = 24 * 3600 };

/* The C library takes any name that it does not know for UTC, and likewise the tables that lie
 * among the zones, such as zone.tab. */
static bool is_zone(const char *name) {
    const char *folder = getenv("TZDIR");
    jl_buffer path = {0};
    jl_buffer_printf(&path, "%s/%s", folder && *folder ? folder : "/usr/share/zoneinfo", name);
    FILE *file = fopen(path.bytes, "re");
    jl_buffer_free(&path);
    if (!file)
        return false;
    char magic[4];
    size_t length = fread(magic, 1, sizeof magic, file);
    (void)fclose(file);
    return jl_text_is((jl_text){magic, length}, "TZif");
}

bool zone_choose(const char *name) {
    jl_buffer text = {0};
    jl_buffer_printf(&text, "2000-01-01T00:00:00%s", strcmp(name, "UTC") == 0 ? "Z" : name);
    jl_date date;
    bool offset = jl_date_read(jl_buffer_text(&text), &date) && date.length == text.length &&
                  date.offset_ns != JL_NONE;
    /* The C library would look for `/Europe/Paris` outside its folder. */
    bool known = offset || (*name != '/' && is_zone(name));
    text.length = 0;
    if (offset) {
        /* TZ counts westwards. */
        int minutes = (int)(date.offset_ns / JL_SECOND / 60);
        jl_buffer_printf(&text, "FIX%c%d:%02d", minutes < 0 ? '+' : '-', abs(minutes) / 60,
                         abs(minutes) % 60);
    } else {
        jl_buffer_printf(&text, ":%s", name);
    }
    if (!known)
        log_error("unknown time zone '%s'; write a name from /usr/share/zoneinfo, such as "
                  "Europe/Paris, or an offset, such as +01:00",
                  name);
    else if (setenv("TZ", text.bytes, 1) == 0)
        tzset();
    jl_buffer_free(&text);
    return known;
}

static int64_t offset_at(time_t utc) {
    struct tm local;
    if (!localtime_r(&utc, &local))
        return 0;
    int64_t midnight_ns = jl_date_midnight(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
    int of_day = local.tm_hour * 3600 + local.tm_min * 60 + local.tm_sec;
    return midnight_ns == JL_NONE ? 0 : midnight_ns / JL_SECOND + of_day - utc;
}

/* What mktime makes of an hour that comes twice depends on its earlier calls. */
int64_t zone_to_utc(int64_t local_ns) {
    time_t local = (time_t)(local_ns / JL_SECOND);
    int64_t earlier = offset_at(local - DAY_SECONDS);
    return jl_minus(local_ns, offset_at(local - earlier) * JL_SECOND);
}
