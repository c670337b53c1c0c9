/* Class loading and unloading. A load at debug level has a second line, with its details. */
#ifndef JL_CLASSES_H
#define JL_CLASSES_H

#include "grammar/common/reader.h"

/* What a line is read as. The last is also the reader's mode while a load waits for it. */
enum { JL_CLASSES_UNTAGGED, JL_CLASSES_TAGGED, JL_CLASSES_DETAILS };

/* A line in unified logging's wording. */
void jl_class_loaded(jl_reader *reader);
void jl_class_loaded_legacy(jl_reader *reader);
void jl_class_unloaded(jl_reader *reader);
/* The JVM opened an archive of classes, which is only a message. */
void jl_class_archive(jl_reader *reader, int64_t dialect);

#endif
