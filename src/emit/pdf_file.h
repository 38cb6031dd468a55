// The structure of a PDF file: numbered objects, compressed streams and the table of their offsets.
#ifndef EMIT_PDF_FILE_H
#define EMIT_PDF_FILE_H

#include "util/io.h"

typedef struct PdfFile PdfFile;

PdfFile *pdf_begin(Sink *sink);

// Frees `file`.
void pdf_end(PdfFile *file, uint64_t catalog);

// A number for an object, which must be written before the end.
uint64_t pdf_reserve(PdfFile *file);

void pdf_begin_object(PdfFile *file, uint64_t number);
void pdf_end_object(PdfFile *file);

// `entries` go into the stream's dictionary.
void pdf_begin_stream(PdfFile *file, uint64_t number, const char *entries);
void pdf_end_stream(PdfFile *file);

enum { PDF_ROOM_BYTES = 1024 };

// Where to write under PDF_ROOM_BYTES of the open object or stream, to be kept with pdf_keep.
char *pdf_room(PdfFile *file);
void pdf_keep(PdfFile *file, const char *end);

// For pieces of that size too.
void pdf_printf(PdfFile *file, const char *format, ...) PRINTF_LIKE(2);

#endif
