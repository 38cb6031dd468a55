// Finds the grids in a transcript by proof. A wrong reading does not make a tiling by chance, so
// each dialect is tried in turn, and the reading that holds the most tiles is kept.
#ifndef CHECK_SEARCH_H
#define CHECK_SEARCH_H

#include "check/appraise.h"

// Fails if the sheet has too many cells.
bool search_grids(Sheet *sheet, Appraiser *appraiser, Findings *findings, Error *error);

#endif
