// One line of a list, read by the template that would have written it.
#ifndef READ_TEMPLATE_LINE_H
#define READ_TEMPLATE_LINE_H

#include "read/tile_list.h"

// False if the line has another form. White space makes no difference.
bool entry_by_template(const Conventions *conventions, const Board *board, Slice text,
                       Entry *entry);

#endif
