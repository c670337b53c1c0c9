/* Reads a layout's time, in whichever form the scanner has matched it. */
#ifndef JL_LAYOUTS_DATES_H
#define JL_LAYOUTS_DATES_H

#include "base/calendar.h"
#include "grammar/layouts/prefix.h"

/* False unless the text settles a date. `zone` gets a zone's name that settles no offset. */
bool jl_layouts_date_read(jl_prefix *prefix, jl_text text, jl_date *date, jl_text *zone);

#endif
