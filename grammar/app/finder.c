#include "grammar/app/finder.h"

#include "grammar/json_logs/event.h"
#include "grammar/json_logs/json_logs.h"
#include "grammar/patterns/patterns.h"

static jl_logged *blank(jl_message_finder *finder, jl_logged *logged) {
    jl_begin(&finder->draft, JL_KIND_APP_LOG, JL_DIALECT_APP_LOG);
    *logged = (jl_logged){.record = &finder->draft, .message = JL_NO_TEXT};
    return logged;
}

/* Moves `place` to the message inside it. */
static bool enter(jl_message_finder *finder, jl_reading *reading, jl_message_place *place,
                  bool *carries) {
    jl_text text = place->part;
    jl_logged logged;
    if (jl_text_is_blank(text))
        return false;
    if (jl_text_starts(text, "{") && !memchr(text.at, 0, text.length) &&
        jl_json_logs_read(finder->json, reading, text, blank(finder, &logged))) {
        place->is_json = true;
        place->string = logged.message;
        return true;
    }
    if (!(reading->layout && jl_pattern_read(reading->layout, text, blank(finder, &logged))) &&
        !(jl_layouts_may_open(text) &&
          jl_layouts_read(finder->layouts, reading, text, blank(finder, &logged))))
        return false;
    place->part = logged.message.length ? logged.message : (jl_text){text.at, 0};
    *carries = logged.carries ||
               jl_json_logs_scanner_says(JL_IS_STREAM, jl_get_text(logged.record, JL_APP_LOGGER));
    return true;
}

bool jl_find_message(jl_message_finder *finder, jl_reading *reading, jl_text line,
                     bool may_be_second, jl_message_place *place) {
    if (!finder->json) {
        finder->json = jl_json_logs_open();
        finder->layouts = jl_layouts_open();
    }
    *place = (jl_message_place){.part = line};
    bool carries = false;
    jl_logged logged;
    if (may_be_second && !jl_text_is_blank(line) &&
        jl_layouts_read_rest(finder->layouts, reading, line, blank(finder, &logged)))
        place->part = logged.message;
    else if (!enter(finder, reading, place, &carries))
        return false;
    /* A server that captures standard output puts its layout around the application's own. */
    if (!place->is_json && carries)
        enter(finder, reading, place, &carries);
    return true;
}

void jl_message_finder_free(jl_message_finder *finder) {
    if (finder->json) {
        jl_json_logs_close(finder->json);
        jl_layouts_close(finder->layouts);
    }
    finder->json = finder->layouts = NULL;
    jl_record_free(&finder->draft);
}
