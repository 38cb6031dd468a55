// Messages.
#include <stdarg.h>
#include <stdio.h>

#include "util/util.h"

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
}

void error_append(Error *error, const char *format, ...) {
    const size_t used = strlen(error->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    va_end(arguments);
}

void error_prefix(Error *error, const char *format, ...) {
    const Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error_append(error, "%s", cause.text);
}

void error_print(const Error *error) {
    if (error->text[0] == '\0')
        return;
    char safe[sizeof error->text * ESCAPE_GROWTH];
    text_escape(safe, sizeof safe, slice_of(error->text));
    fprintf(stderr, "tromino: %s\n", safe);
}

void print_warning(const char *format, ...) {
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);
    error_prefix(&warning, "warning: ");
    error_print(&warning);
}
