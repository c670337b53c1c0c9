/* The present time. */
#ifndef JL_PROCESS_CLOCK_H
#define JL_PROCESS_CLOCK_H

#include <stdint.h>

/* This clock is steady, and is for measuring intervals. */
int64_t now_ms(void);
/* This is the date, counted from 1970. */
int64_t now_ns(void);

#endif
