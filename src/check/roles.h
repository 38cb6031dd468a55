// Tells a file's boards from its stages, its tables and its echo of the input.
#ifndef CHECK_ROLES_H
#define CHECK_ROLES_H

#include "check/verdict.h"

// Gives every finding its role.
void assign_roles(Sheet *sheet, Findings *findings);

#endif
