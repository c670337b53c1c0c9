/* Expands choices.def with whichever of its macros are defined. WITH_TRAITS defaults to
 * CHOICE. */
#ifndef CHOICES
#define CHOICES(name)
#endif
#ifndef CHOICE
#define CHOICE(id, value, doc)
#endif
#ifndef WITH_TRAITS
#define WITH_TRAITS(id, value, doc, traits) CHOICE(id, value, doc)
#endif
#ifndef END
#define END(name)
#endif

#include "record/choices.def"

#undef CHOICES
#undef CHOICE
#undef WITH_TRAITS
#undef END
