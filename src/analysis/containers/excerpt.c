#include "analysis/containers/excerpt.h"

#include "record/record.h"

static void copy_fields(jl_record *to, const jl_object *record, const jl_field *fields,
                        size_t count, size_t most_bytes) {
    for (size_t i = 0; i < count; i++) {
        jl_field field = fields[i];
        const jl_object *holder = jl_holder(record, field);
        if (!jl_holds(holder, field))
            continue;
        jl_node home = jl_home(to, field);
        if (jl_fields[field].type == JL_TYPE_TEXT)
            jl_put_text(home, field, jl_kept_text(jl_text_in(holder, field), most_bytes));
        else
            jl_copy_field(home, holder, field, JL_REPLACE);
    }
}

jl_object *jl_excerpt(const jl_object *record, const jl_field *fields, size_t count) {
    static const jl_field place[] = {JL_TIMESTAMP, JL_UPTIME_NS, JL_SRC_SET, JL_SRC_FILE,
                                     JL_SRC_LINE};
    jl_record copy = {0};
    jl_record_reset(&copy);
    copy_fields(&copy, record, place, JL_COUNT(place), JL_KEPT_PATH_BYTES);
    copy_fields(&copy, record, fields, count, JL_KEPT_NAME_BYTES);
    jl_object *excerpt = jl_allocate(copy.arena.length + JL_SLACK);
    memcpy(excerpt, jl_view(&copy), copy.arena.length);
    jl_record_free(&copy);
    return excerpt;
}
