/* A record that is written with blanks, which are then filled, has the bytes that `write` gives. */
#include <glob.h>
#include <stdio.h>

#include "check.h"
#include "drive.h"
#include "formats/digits.h"

static const jl_format *tested;
static uint64_t seed = 1;
static size_t blanks_filled;

static uint64_t integer_fields(const jl_object *record) {
    uint64_t fields = 0;
    for (uint64_t rest = record->present; rest; rest &= rest - 1)
        if (jl_fields[jl_first_field(record, rest)].type <= JL_TYPE_BYTES)
            fields |= jl_bit_of(jl_first_field(record, rest));
    return fields;
}

static void compare(jl_writer *unused, const jl_object *record) {
    (void)unused;
    jl_writer whole = {0};
    jl_writer partial = {0};
    size_t offsets[JL_MAX_PLACES];
    uint64_t fields = integer_fields(record) & next_random(&seed);
    tested->write(&whole, record);
    tested->blanks->write(&partial, record, fields, offsets);

    jl_buffer filled = {0};
    size_t from = 0;
    for (const size_t *offset = offsets; fields; fields &= fields - 1, from = *offset++) {
        char number[JL_DIGITS_ROOM];
        char *end = tested->blanks->fill(number, jl_number(record, jl_first_field(record, fields)));
        jl_buffer_add(&filled, (jl_text){partial.out.bytes + from, *offset - from});
        jl_buffer_add(&filled, jl_text_between(number, end));
        blanks_filled++;
    }
    jl_buffer_add(&filled, jl_text_after(jl_buffer_text(&partial.out), from));
    check(jl_text_equal(jl_buffer_text(&filled), jl_buffer_text(&whole.out)),
          "%s: the record of line %ld differs", tested->name, (long)jl_number(record, JL_SRC_LINE));
    jl_buffer_free(&filled);
    jl_buffer_free(&partial.out);
    jl_buffer_free(&whole.out);
}

static void compare_records_of(const char *path) {
    static char bytes[64 * 1024];
    FILE *file = fopen(path, "rb");
    check(file != NULL, "cannot open %s", path);
    jl_text start = {bytes, fread(bytes, 1, sizeof bytes, file)};
    (void)fclose(file);
    jl_buffer none = drive(start, (drive_plan){.format = &(jl_format){.write = compare}});
    jl_buffer_free(&none);
}

int main(void) {
    glob_t logs;
    check(glob("corpus/*/*.log", 0, NULL, &logs) == 0, "there are no logs");
    for (const jl_format *const *format = jl_formats; (tested = *format); format++) {
        check(!tested->blanks || tested->stateless, "%s has blanks and state", tested->name);
        for (size_t i = 0; tested->blanks && i < logs.gl_pathc; i++)
            compare_records_of(logs.gl_pathv[i]);
    }
    globfree(&logs);
    check(blanks_filled > 1000, "only %zu blanks were filled", blanks_filled);
    return 0;
}
