// Applies the request to one tiling, and refuses it before any file is opened.
#ifndef CLI_PLAN_H
#define CLI_PLAN_H

#include "cli/request.h"

// `page` points at the rest, so a plan must stay where it was made.
typedef struct {
    Page page;
    Tiling tiling;
    Picture picture;
    BoardFacts facts;
    char heading[FILLED_BYTES_MAX];
} Plan;

// `number` counts boards from 1.
bool plan_board(Plan *plan, const Request *request, const Tiling *tiling, Attribute show,
                uint64_t number, Error *error);

// One step of a board's plan, as a still of the same size.
bool plan_step(Plan *step, const Plan *plan, const Request *request, const Frame *frame,
               Error *error);

bool names_suffice(const Tiling *tiling, Error *error);
bool mark_is_unique(const Tiling *tiling, Attribute show, Error *error);

// Fails if the last of that many tiles would have a number past 64 bits.
bool numbers_fit(uint64_t first, uint64_t tile_count, Error *error);

#endif
