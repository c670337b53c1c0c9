/* How a caller makes the `layout` of its settings. */
#ifndef JL_ENGINE_LAYOUT_H
#define JL_ENGINE_LAYOUT_H

#include "grammar/patterns/patterns.h"

#endif
