// Messages.
#include <stdarg.h>
#include <stdio.h>

#include "util/util.h"

void message_set(Message *message, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
}

void message_append(Message *message, const char *format, ...) {
    const size_t used = strlen(message->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text + used, sizeof message->text - used, format, arguments);
    va_end(arguments);
}

void message_prefix(Message *message, const char *format, ...) {
    const Message cause = *message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    message_append(message, "%s", cause.text);
}

void error_print(const Error *error) {
    if (error->text[0] == '\0')
        return;
    char safe[sizeof error->text * ESCAPE_GROWTH];
    text_escape(safe, sizeof safe, slice_of(error->text));
    fprintf(stderr, "tromino: %s\n", safe);
}

void print_warning(const char *format, ...) {
    Message warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);
    message_prefix(&warning, "warning: ");
    error_print(&warning);
}
