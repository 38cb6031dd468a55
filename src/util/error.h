// Errors travel up as text; whoever decides to give up prints them.
#ifndef UTIL_ERROR_H
#define UTIL_ERROR_H

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

typedef enum { STATUS_OK = 0, STATUS_NO = 1, STATUS_TROUBLE = 2 } Status;

// An empty text is a failure that needs no words, such as a closed pipe.
typedef struct {
    char text[2048];
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// For `return FAIL(error, "...");`.
#define FAIL(...) (error_set(__VA_ARGS__), false)

// Puts context, such as a line number, in front of the message.
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Adds a hint after the message.
void error_append(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Writes one "tromino: ..." line to standard error, with control characters spelled out.
void error_print(const Error *error);

// The same for something that does not stop the run.
void print_warning(const char *format, ...) PRINTF_LIKE(1);

#endif
