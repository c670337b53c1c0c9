#include "sources/pool/window.h"

void window_open(window *self, jl_text bytes, jl_extent extent) {
    self->extent = extent;
    self->length = extent.fd < 0 ? bytes.length : (size_t)(extent.to - extent.from);
    self->start = 0;
    self->view = bytes;
    self->error = NULL;
}

jl_text window_at(window *self, size_t from) {
    if (from < self->start || from >= self->start + self->view.length) {
        file_stream input =
            file_stream_of(self->extent.fd, self->extent.from + (int64_t)from, self->extent.to);
        ssize_t count = input.stream.read(&input.stream, self->block, sizeof self->block);
        self->start = from;
        self->view = (jl_text){self->block, count > 0 ? (size_t)count : 0};
        if (count <= 0) {
            self->length = from;
            self->error = count ? input.stream.error : "it became shorter while it was being read";
        }
    }
    return jl_text_after(self->view, from - self->start);
}

size_t window_next_line(window *self, size_t from) {
    while (from < self->length) {
        jl_text rest = window_at(self, from);
        for (size_t i = 0; i < rest.length; i++)
            if (rest.at[i] == '\n' || rest.at[i] == '\r')
                return from + i + 1;
        from += rest.length;
    }
    return from;
}
