// The input is a file of regions. The search and the count must agree on whether each has a tiling.
#include <stdlib.h>
#include <unistd.h>

#include "cli/boards.h"
#include "harness.h"
#include "solve/solver.h"

enum { CELLS_MAX = 120 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const int fd = feed(data, size);
    RegionFile file;
    Error error;
    const bool is_read = region_file_read(&file, fd, false, &error);
    Solver solver = solver_new(ORDER_TEXTBOOK, (Coordinates){0});
    for (size_t i = 0; is_read && i < file.count && file.items[i].region->open_cells <= CELLS_MAX;
         i++) {
        Tiling tiling;
        const SolveStatus status = solver_solve(&solver, &file.items[i].board, &tiling, &error);
        char *count = count_tilings(&file.items[i].board, &error);
        if (count == NULL || (status == SOLVED) != (count[0] != '0'))
            abort();
        free(count);
        if (status == SOLVED)
            emit(&(Request){.format = formats[size % format_count()],
                            .output = "-",
                            .conventions = {.fields = FIELDS_DEFAULT, .first = 1},
                            .stage = {UINT32_MAX, size % 7},
                            .style = style_default()},
                 &tiling);
    }
    solver_release(&solver);
    region_file_release(&file);
    close(fd);
    return 0;
}
