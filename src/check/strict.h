// --strict: the file is read answer by answer, and nothing in it is passed over.
#ifndef CHECK_STRICT_H
#define CHECK_STRICT_H

#include "check/appraise.h"

// The boards must be within the limits, and their headings possible.
void judge_strictly(Verdict *verdict, Appraiser *appraiser);

#endif
