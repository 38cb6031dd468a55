// What the system calls on files leave to the caller.
#ifndef UTIL_FILES_H
#define UTIL_FILES_H

#include <stdbool.h>
#include <sys/stat.h>

// open(2), which also reaches a socket that we already hold, as /dev/stdout may be.
int file_open(const char *path, int flags);

// Opens `path` to read; "-" is standard input.
int file_open_input(const char *path);

// Whether a read or write that has just failed is worth another try. If `fd` is non-blocking, this
// first waits for `events`, as poll(2) names them.
bool file_may_retry(int fd, short events);

bool same_file(const struct stat *a, const struct stat *b);

// Gives `fd` the owner, mode, ACL and extended attributes of the file at `path`, or where that
// cannot be done, no wider access. On failure, errno says why.
bool file_copy_access(const char *path, const struct stat *old, int fd);

#endif
