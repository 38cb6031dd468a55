// What must be undone however the program ends. The only mutable global state lives behind this.
#ifndef UTIL_CLEANUP_H
#define UTIL_CLEANUP_H

#include <stdbool.h>
#include <sys/types.h>

// Creates a file that is removed again on exit or on a fatal signal; it fails if `path` exists.
// There is one such file at a time, and `path` must outlive it.
int cleanup_make_temporary(const char *path, mode_t mode);

// Renames the temporary file to `path`. On failure it is still temporary, and errno says why.
bool cleanup_keep_temporary(const char *path);

void cleanup_remove_temporary(void);

// For a child process, whose parent owns the file.
void cleanup_forget_temporary(void);

// Has a fatal signal reset the colors of the terminal on `fd`; -1 calls that off.
void cleanup_guard_terminal(int fd);

#endif
