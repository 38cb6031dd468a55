// Reading other people's tilings, and judging them without the solver.
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/layout.h"
#include "check/report.h"
#include "check/rules.h"

// Gets each board of the file, faulty or not, once its faults are in the report.
typedef bool (*LayoutVisitor)(void *context, Layout *layout, Error *error);

// False if the input cannot be read, is past a limit, or `visit` fails; faults are no failure.
bool check_grids(int fd, const Rules *rules, Report *report, LayoutVisitor visit, void *context,
                 Error *error);

// The same for a list of tiles. The rules must name the board.
bool check_tile_list(int fd, const Rules *rules, Report *report, LayoutVisitor visit, void *context,
                     Error *error);

#endif
