// The verdict on a grid: exactly one lone cell, and every other piece an L with its own number.
#ifndef CHECK_VERIFY_H
#define CHECK_VERIFY_H

#include "check/layout.h"
#include "check/report.h"
#include "check/rules.h"

// How one label is used in a grid.
typedef struct {
    uint32_t cells;
    uint32_t first_tile; // a piece, plus one
} LabelUse;

typedef struct {
    const Rules *rules;
    Token hole_mark;
    LabelUse *uses; // by token_index; all zeros between grids
} Verifier;

// Chooses the hole, marks the faulty pieces and reports them.
void verify_pieces(const Verifier *verifier, Layout *layout, Report *report);

// Reports a size or hole that is not that of the board in the rules.
void verify_board(const Rules *rules, const Layout *layout, Report *report);

#endif
