// The structure of a PDF file. It counts its own bytes and never seeks, so it works on a pipe.
#include "emit/pdf_file.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <zlib.h>

enum { TEXT_BYTES = 16 * PDF_ROOM_BYTES };

enum { COMPRESSION_LEVEL = 3 }; // higher levels index all of a long match, at thrice the time

static const uint64_t OFFSET_MAX = 9999999999; // the table has ten digits for each

struct PdfFile {
    Sink *sink;
    uint64_t written;
    LIST(uint64_t) offsets; // of object 1 and up

    uint64_t length_object; // of the open stream, or 0
    z_stream deflater;
    char text[TEXT_BYTES]; // waiting to be compressed
    size_t text_length;
};

uint64_t pdf_reserve(PdfFile *file) {
    APPEND(&file->offsets, 0);
    return file->offsets.count;
}

static void compress_text(PdfFile *file, int flush) {
    z_stream *deflater = &file->deflater;
    deflater->next_in = (Bytef *)file->text;
    deflater->avail_in = (uInt)file->text_length;
    do {
        deflater->next_out = (Bytef *)sink_reserve(file->sink);
        deflater->avail_out = SINK_RESERVE_MAX;
        deflate(deflater, flush);
        file->written += SINK_RESERVE_MAX - deflater->avail_out;
        sink_commit(file->sink, (const char *)deflater->next_out);
    } while (deflater->avail_out == 0);
    file->text_length = 0;
}

char *pdf_room(PdfFile *file) {
    return file->text + file->text_length;
}

void pdf_keep(PdfFile *file, const char *end) {
    file->text_length = (size_t)(end - file->text);
    if (file->length_object == 0) {
        sink_write(file->sink, file->text, file->text_length);
        file->written += file->text_length;
        file->text_length = 0;
    } else if (file->text_length > TEXT_BYTES - PDF_ROOM_BYTES) {
        compress_text(file, Z_NO_FLUSH);
    }
}

void pdf_printf(PdfFile *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(pdf_room(file), PDF_ROOM_BYTES, format, arguments);
    va_end(arguments);
    pdf_keep(file, pdf_room(file) + min_u64((uint64_t)length, PDF_ROOM_BYTES - 1));
}

PdfFile *pdf_begin(Sink *sink) {
    PdfFile *file = allocate(1, sizeof *file);
    file->sink = sink;
    if (deflateInit(&file->deflater, COMPRESSION_LEVEL) != Z_OK)
        out_of_memory();
    pdf_printf(file, "%%PDF-1.4\n%%\xb5\xb6\xb7\xb8\n"); // high bytes mark the file as binary
    return file;
}

void pdf_begin_object(PdfFile *file, uint64_t number) {
    if (file->written > OFFSET_MAX)
        sink_fail(file->sink, EFBIG);
    file->offsets.items[number - 1] = file->written;
    pdf_printf(file, "%" PRIu64 " 0 obj\n", number);
}

void pdf_end_object(PdfFile *file) {
    pdf_printf(file, "\nendobj\n");
}

// Its length is not known yet, so that is an object that follows.
void pdf_begin_stream(PdfFile *file, uint64_t number, const char *entries) {
    const uint64_t length_object = pdf_reserve(file);
    pdf_begin_object(file, number);
    pdf_printf(file, "<<%s/Filter/FlateDecode/Length %" PRIu64 " 0 R>>\nstream\n", entries,
               length_object);
    file->length_object = length_object;
    deflateReset(&file->deflater);
}

void pdf_end_stream(PdfFile *file) {
    const uint64_t length_object = file->length_object;
    compress_text(file, Z_FINISH);
    file->length_object = 0;
    pdf_printf(file, "\nendstream");
    pdf_end_object(file);
    pdf_begin_object(file, length_object);
    pdf_printf(file, "%lu", file->deflater.total_out);
    pdf_end_object(file);
}

void pdf_end(PdfFile *file, uint64_t catalog) {
    const uint64_t table = file->written;
    // Each entry is exactly 20 bytes, with the space at its end.
    pdf_printf(file, "xref\n0 %zu\n0000000000 65535 f \n", file->offsets.count + 1);
    for (size_t i = 0; i < file->offsets.count; i++)
        pdf_printf(file, "%010" PRIu64 " 00000 n \n", file->offsets.items[i]);
    pdf_printf(file,
               "trailer\n<</Size %zu/Root %" PRIu64 " 0 R>>\nstartxref\n%" PRIu64 "\n%%%%EOF\n",
               file->offsets.count + 1, catalog, table);
    deflateEnd(&file->deflater);
    free(file->offsets.items);
    free(file);
}
