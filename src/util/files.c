// Opening files, and giving a new one the access of an old one.
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "util/io.h"

#ifdef __linux__
#include <sys/xattr.h>
#endif

enum { DESCRIPTORS_SEARCHED = 1024 };

bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

int file_open(const char *path, int flags) {
    struct stat named;
    struct stat held;
    if (stat(path, &named) == 0 && S_ISSOCK(named.st_mode))
        for (int fd = 0; fd < DESCRIPTORS_SEARCHED; fd++)
            if (fstat(fd, &held) == 0 && same_file(&named, &held))
                return dup(fd);
    return open(path, flags | O_NOCTTY, 0666);
}

int file_open_input(const char *path) {
    return strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : file_open(path, O_RDONLY);
}

bool file_may_retry(int fd, short events) {
    if (errno != EAGAIN)
        return errno == EINTR;
    return poll(&(struct pollfd){.fd = fd, .events = events}, 1, -1) >= 0 || errno == EINTR;
}

#ifdef __linux__
// The ACL is one of them, and the only one that must not be lost.
static bool copy_attributes(const char *path, int fd) {
    static const char acl[] = "system.posix_acl_access";
    // The kernel's limit on a value, and on the list of names.
    enum { ATTRIBUTE_BYTES_MAX = 1 << 16 };
    char names[ATTRIBUTE_BYTES_MAX];
    char value[ATTRIBUTE_BYTES_MAX];
    fremovexattr(fd, acl); // the folder may have given the new file one
    const ssize_t length = listxattr(path, names, sizeof names);
    for (const char *name = names; name - names < length; name += strlen(name) + 1) {
        if (strcmp(name, "security.capability") == 0) // any write drops it
            continue;
        const ssize_t size = getxattr(path, name, value, sizeof value);
        if ((size < 0 || fsetxattr(fd, name, value, (size_t)size, 0) != 0) &&
            strcmp(name, acl) == 0)
            return false;
    }
    return length >= 0 || errno == ENOTSUP;
}
#else
static bool copy_attributes(const char *path, int fd) {
    (void)path, (void)fd;
    return true;
}
#endif

bool file_copy_access(const char *path, const struct stat *old, int fd) {
    mode_t mode = old->st_mode & 07777;
    // Only root may give a file away; others keep its group if they can.
    if (fchown(fd, old->st_uid, old->st_gid) != 0) {
        mode &= ~(mode_t)S_ISUID;
        if (fchown(fd, (uid_t)-1, old->st_gid) != 0) {
            // People move between "group" and "others", so both get only what both had.
            const mode_t shared = mode & mode >> 3 & S_IRWXO;
            mode = (mode & S_IRWXU) | shared << 3 | shared;
        }
    }
    if (!copy_attributes(path, fd))
        return false;
    fchmod(fd, mode); // some file systems have no modes
    return true;
}
