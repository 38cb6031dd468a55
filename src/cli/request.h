// Everything that the command line asks for.
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "emit/emit.h"
#include "solve/divisions.h"

// Bits, so that an option can name the modes that it suits.
typedef enum { MODE_SOLVE = 1, MODE_READ = 2, MODE_CHECK = 4, MODE_COUNT = 8 } Mode;

typedef enum { JUDGE_NONE, JUDGE_TESTLIB, JUDGE_KATTIS, JUDGE_CMS } Judge;

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

// Rows or columns in the user's numbering, inclusive.
typedef struct {
    bool has_first, has_last;
    uint64_t first, last;
} Range;

typedef struct {
    Mode mode;
    bool wants_help, wants_version, wants_count;
    bool verbose, forced;
    bool has_output, has_order, has_color, has_by; // given, even if as the default
    const char *operands[FIELDS_MAX + 1];          // the first few
    size_t operand_count;

    const Format *format;
    const char *output;
    Range rows, cols;

    const char *region_path, *boards_path; // or NULL
    Fields fields; // of the boards to read, which lack the hole under --random
    bool fields_are_fixed, random, has_seed;
    uint64_t seed;

    Order order;
    Conventions conventions;
    Interner names; // those of the conventions
    ColorChoice color;

    Stage stage;
    Style style;
    uint32_t frame_ms; // 0 for a still
    bool file_per_step, by_depth;

    const char *input_path; // the value of --check or --read
    const char **files;     // that one, and those among the operands
    size_t file_count;
    const Format *file_format; // what they hold
    bool last_only, strict;
    Judge judge;
    const char *message_path; // the judge's report or folder, or NULL
} Request;

static inline bool reads_lists(const Request *request) {
    return request->file_format == &format_tiles;
}

// Turns the command line into a request.
// With --help or --version, the rest of the request is unfinished. The request points into `argv`.
bool request_parse(Request *request, int argc, char **argv, Error *error);

// Whether or not it parsed.
void request_release(Request *request);

#endif
