/* Expands choices.def with whichever of its macros are defined. */
#ifndef CHOICES
#define CHOICES(name)
#endif
#ifndef CHOICE
#define CHOICE(id, value, doc)
#endif
#ifndef END
#define END(name)
#endif

#include "record/choices.def"

#undef CHOICES
#undef CHOICE
#undef END
