// Judges a file of other people's tilings without the solver, and imports its
// boards.
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/verdict.h"

// The verdict refers to `question` and to `transcript`, which may be cleaned. Release it whatever
// its outcome.
void verdict_reach(Verdict *verdict, const Question *question, Transcript *transcript);

// The same for a file that it reads into `transcript`, which is then the caller's to release.
void verdict_read(Verdict *verdict, const Question *question, int fd, Transcript *transcript);
void verdict_release(Verdict *verdict);

// The last stage of the search, for a report to run again once it has changed some roles. These
// add the faults of every board, which fails past a limit, and of one.
bool judge_boards(Verdict *verdict);
void list_faults(Verdict *verdict, Finding *finding);

// A board of a file, kept so that any format can write it.
typedef struct {
    const Verdict *verdict;
    const Finding *finding;
    Stored stored;
    struct {
        struct Ranked *items;
        size_t count, capacity;
    } pieces; // by index: the tiles, by number if they have numbers, and then the other pieces
    bool repeats_numbers;
    Label hole_mark;
} Import;

// The tiling refers to `import`, which refers to the verdict.
Tiling import_tiling(Import *import, Verdict *verdict, const Finding *finding);
void import_release(Import *import);

#endif
