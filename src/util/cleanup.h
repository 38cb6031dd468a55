// What must be undone however the program ends. The only mutable global state lives behind this.
#ifndef UTIL_CLEANUP_H
#define UTIL_CLEANUP_H

#include <stdbool.h>

// mkstemp(3), with the file removed again on exit or on a fatal signal.
// There is one such file at a time, and `name_template` must outlive it.
int cleanup_make_temporary(char *name_template);

// Renames the temporary file to `path`. On failure it is still temporary, and errno says why.
bool cleanup_keep_temporary(const char *path);

void cleanup_remove_temporary(void);

// Has a fatal signal reset the colors of the terminal on `fd`; -1 calls that off.
void cleanup_guard_terminal(int fd);

#endif
