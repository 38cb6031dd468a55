// Replaces a file atomically, or writes to a stream.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/random.h>
#include <unistd.h>

#include "util/io.h"

enum { LINKS_MAX = 40 };

void output_hold_standard_streams(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

// Sets `path` to `name` as seen from the folder that `path` is in.
static bool replace_last_part(char path[PATH_MAX], const char *name) {
    const char *slash = strrchr(path, '/');
    const size_t kept = slash == NULL || name[0] == '/' ? 0 : (size_t)(slash + 1 - path);
    if (kept + strlen(name) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + kept, name, strlen(name) + 1);
    return true;
}

typedef enum { LEADS_TO_NAME, LEADS_TO_DESCRIPTOR, LEADS_NOWHERE } LinkEnd;

// Unlike realpath(3), this follows a link to a file that does not exist yet.
static LinkEnd follow_links(char path[PATH_MAX]) {
    for (int links = 0; links < LINKS_MAX; links++) {
        struct stat link;
        struct stat descriptors;
        if (lstat(path, &link) != 0 || !S_ISLNK(link.st_mode))
            return LEADS_TO_NAME;
        if (stat("/proc/self/fd", &descriptors) == 0 && link.st_dev == descriptors.st_dev)
            return LEADS_TO_DESCRIPTOR;
        char destination[PATH_MAX];
        const ssize_t length = readlink(path, destination, sizeof destination - 1);
        if (length < 0)
            return LEADS_NOWHERE;
        destination[length] = '\0';
        if (!replace_last_part(path, destination))
            return LEADS_NOWHERE;
    }
    errno = ELOOP;
    return LEADS_NOWHERE;
}

// A new file is made as the shell would make it, so that the umask or the folder's ACL applies;
// mkstemp(3) cannot do that. A replacement is private until it has the old file's access.
static int open_temporary(Output *output) {
    if (output->replaces && access(output->target, W_OK) != 0)
        return -1;
    uint64_t suffix = 0;
    if (getentropy(&suffix, sizeof suffix) != 0)
        return -1;
    char name[32];
    snprintf(name, sizeof name, ".tromino-%016" PRIx64, suffix);
    memcpy(output->temporary, output->target, strlen(output->target) + 1);
    if (!replace_last_part(output->temporary, name))
        return -1;
    const int fd = cleanup_make_temporary(output->temporary, output->replaces ? 0600 : 0666);
    if (fd < 0 || !output->replaces || file_copy_access(output->target, &output->old, fd))
        return fd;
    const int cause = errno;
    close(fd);
    cleanup_remove_temporary();
    errno = cause;
    return -1;
}

static int open_path(Output *output, const char *path) {
    const bool exists = stat(path, &output->old) == 0;
    if (!exists && errno != ENOENT)
        return -1;
    if (exists && !S_ISREG(output->old.st_mode))
        return file_open(path, O_WRONLY);

    snprintf(output->target, sizeof output->target, "%s", path);
    switch (follow_links(output->target)) {
    case LEADS_TO_NAME:
        output->replaces = exists;
        return open_temporary(output);
    case LEADS_TO_DESCRIPTOR: // such as /dev/stdout: the shell has already truncated it, or not
        return open(path, O_WRONLY | O_APPEND);
    default:
        return -1;
    }
}

bool output_open(Output *output, const char *path, Error *error) {
    const bool standard = strcmp(path, "-") == 0;
    snprintf(output->name, sizeof output->name, "%s", standard ? "standard output" : path);
    output->temporary[0] = '\0';
    output->replaces = false;
    signal(SIGXFSZ, SIG_IGN); // so that `ulimit -f` is a write error like any other

    const int fd = standard ? STDOUT_FILENO : open_path(output, path);
    if (fd < 0)
        return FAIL(error, "cannot write %.900s: %s", path, strerror(errno));
    struct stat opened;
    output->is_file = fstat(fd, &opened) == 0 && S_ISREG(opened.st_mode);
    output->is_terminal = isatty(fd);
    sink_open(&output->sink, fd);
    return true;
}

bool output_check(const Output *output, Error *error) {
    if (sink_ok(&output->sink))
        return true;
    if (output->sink.error == EPIPE)
        return FAIL(error, "%s", "");
    return FAIL(error, "cannot write %.900s: %s", output->name, strerror(output->sink.error));
}

static void close_sink(Sink *sink) {
    sink_release(sink);
    if (close(sink->fd) != 0)
        sink_fail(sink, errno);
}

bool output_finish(Output *output, Error *error) {
    Sink *sink = &output->sink;
    sink_flush(sink);
    // Otherwise a crash could leave neither the old content nor the new. EINVAL: cannot sync here.
    if (output->replaces && sink_ok(sink) && fsync(sink->fd) != 0 && errno != EINVAL)
        sink_fail(sink, errno);
    close_sink(sink);
    if (output->temporary[0] != '\0' && sink_ok(sink) && !cleanup_keep_temporary(output->target))
        sink_fail(sink, errno);
    cleanup_remove_temporary();
    return output_check(output, error);
}

void output_abandon(Output *output) {
    if (output->temporary[0] == '\0')
        sink_flush(&output->sink);
    close_sink(&output->sink);
    cleanup_remove_temporary();
}
