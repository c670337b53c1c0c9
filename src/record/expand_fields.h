/* Expands fields.def with whichever of its macros are defined. FIELD defaults to OF. */
#ifndef SHAPE
#define SHAPE(name, home)
#endif
#ifndef OF
#define OF(id, key, type, of, doc)
#endif
#ifndef FIELD
#define FIELD(id, key, type, doc) OF(id, key, type, NOTHING, doc)
#endif
#ifndef END
#define END(name)
#endif

#include "record/fields.def"

#undef SHAPE
#undef OF
#undef FIELD
#undef END
