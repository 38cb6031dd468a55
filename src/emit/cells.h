// Rows of values with a separator between them: the engine of grid, csv and tsv.
#ifndef EMIT_CELLS_H
#define EMIT_CELLS_H

#include "emit/emit.h"

// The most that `spell` may write.
enum { SPELLING_MAX = 3 * sizeof(Label) };

typedef struct CellSyntax CellSyntax;
struct CellSyntax {
    const char *separator;
    size_t width;
    bool zero_padded, left_aligned;
    // Writes one value and returns its end. A number's spelling must end with its digits, or if
    // it is left-aligned, start with them.
    char *(*spell)(const CellSyntax *syntax, const Label *label, char *out);
};

// Of grid, and of csv or tsv.
CellSyntax grid_syntax(const Conventions *conventions);
CellSyntax table_syntax(const Format *format, const Conventions *conventions);

// The columns that the widest cell takes, with the hole mark.
size_t widest_value(const Tiling *tiling, Attribute show);

void write_cells(const View *view, const CellSyntax *syntax, Sink *sink);

bool accepts_cells(const Page *page, Error *error);

bool words_lack_separator(const Conventions *conventions, const char *separator, bool quotes_names,
                          Error *error);

#endif
