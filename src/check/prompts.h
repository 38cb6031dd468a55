// When input is piped, nobody presses Enter, so a prompt shares its line with the first row.
#ifndef CHECK_PROMPTS_H
#define CHECK_PROMPTS_H

#include "check/sheet.h"

// Makes `line` a first row, if it is a prompt followed by as many labels as `row`, the next line,
// has. `beyond` is the row after that, or NULL.
void cut_off_prompt(Sheet *sheet, Line *line, const Line *row, const Line *beyond);

#endif
