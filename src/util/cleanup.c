// Removes the temporary file and resets the terminal, however the program ends.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "util/io.h"

// Every other signal ends the program, unless it is caught.
static const int harmless_signals[] = {SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN,
                                       SIGTTOU, SIGURG,  SIGWINCH};

static const char *_Atomic temporary_path;
static volatile sig_atomic_t terminal_fd = -1;
static bool handlers_installed;

void cleanup_remove_temporary(void) {
    const char *path = temporary_path;
    if (path != NULL)
        unlink(path);
    temporary_path = NULL;
}

void cleanup_forget_temporary(void) {
    temporary_path = NULL;
}

static void clean_up_and_die(int signal_number) {
    static const char plain_colors[] = "\033[0m\n";
    cleanup_remove_temporary();
    if (terminal_fd >= 0 && write(terminal_fd, plain_colors, sizeof plain_colors - 1) < 0)
        terminal_fd = -1;
    // Dying of the signal, not exiting, is what stops a shell loop around us.
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static sigset_t fatal_set(void) {
    sigset_t set;
    sigfillset(&set);
    for (size_t i = 0; i < COUNT_OF(harmless_signals); i++)
        sigdelset(&set, harmless_signals[i]);
    return set;
}

static void install_handlers(void) {
    if (handlers_installed)
        return;
    handlers_installed = true;
    atexit(cleanup_remove_temporary);
    const struct sigaction action = {.sa_handler = clean_up_and_die, .sa_mask = fatal_set()};
    for (int number = 1; number < NSIG; number++) {
        // What nohup or the shell told us to ignore stays ignored.
        struct sigaction inherited;
        if (sigismember(&action.sa_mask, number) == 1 && sigaction(number, NULL, &inherited) == 0 &&
            inherited.sa_handler == SIG_DFL)
            sigaction(number, &action, NULL);
    }
}

int cleanup_make_temporary(const char *path, mode_t mode) {
    install_handlers();
    // No signal may come between making the file and noting its name.
    const sigset_t fatal = fatal_set();
    sigset_t before;
    sigprocmask(SIG_BLOCK, &fatal, &before);
    const int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    const int cause = errno;
    if (fd >= 0)
        temporary_path = path;
    sigprocmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return fd;
}

bool cleanup_keep_temporary(const char *path) {
    if (rename(temporary_path, path) != 0)
        return false;
    temporary_path = NULL;
    return true;
}

void cleanup_guard_terminal(int fd) {
    install_handlers();
    terminal_fd = fd;
}
