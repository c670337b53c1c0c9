/* What the program does on signals. */
#ifndef JL_CLI_SIGNALS_H
#define JL_CLI_SIGNALS_H

#include <stdbool.h>

/* From now on the first SIGINT or SIGTERM only asks to stop, and a later one ends the program.
 * Reports a failure and returns false. */
bool catch_stop_signals(void);
/* A limit on file sizes then makes a write fail, like a full disk, and does not kill us. */
void survive_file_size_limit(void);

#endif
