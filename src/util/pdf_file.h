// The file structure of PDF: numbered objects, compressed streams and the table of their offsets.
// It counts its own bytes and never seeks, so it works on a pipe.
#ifndef UTIL_PDF_FILE_H
#define UTIL_PDF_FILE_H

#include "util/sink.h"

typedef struct PdfFile PdfFile;

PdfFile *pdf_begin(Sink *sink);

// A number for an object, which must be written before the end.
uint64_t pdf_reserve(PdfFile *file);

// Writes to the open object or stream, in pieces of under a kilobyte.
void pdf_printf(PdfFile *file, const char *format, ...) PRINTF_LIKE(2);

// The same by hand: where to write a piece, and where it ended.
char *pdf_room(PdfFile *file);
void pdf_keep(PdfFile *file, const char *end);

void pdf_begin_object(PdfFile *file, uint64_t number);
void pdf_end_object(PdfFile *file);

// `entries` go into the stream's dictionary.
void pdf_begin_stream(PdfFile *file, uint64_t number, const char *entries);
void pdf_end_stream(PdfFile *file);

// Frees `file`.
void pdf_end(PdfFile *file, uint64_t catalog);

#endif
