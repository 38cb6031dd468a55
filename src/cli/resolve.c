// The rules for what goes with what, once every option is known.
#include <unistd.h>

#include "cli/options.h"
#include "util/pattern.h"

static bool choose_format(Request *request, Error *error) {
    if (request->format != NULL)
        return true;
    const char *slash = strrchr(request->output, '/');
    const char *name = slash != NULL ? slash + 1 : request->output;
    const char *dot = strrchr(name, '.');
    const bool has_extension = dot != NULL && dot[1] != '\0';
    request->format = has_extension ? format_owning(slice_of(dot + 1)) : formats[0];
    if (request->format == NULL && dot == name) // a hidden file
        request->format = formats[0];
    return request->format != NULL ||
           FAIL(error, "no format has the extension '%s'; choose one with -f: %s",
                excerpt(slice_of(dot)).text, formats_with(ANY_FORMAT).text);
}

static bool suits_mode(const Request *request, const Option *option, Error *error) {
    if (option->modes & request->mode)
        return true;
    if (request->mode == MODE_COUNT || option->modes == MODE_COUNT)
        return FAIL(error,
                    "--count prints only numbers, so --%s does not go with it; leave one out",
                    option->modes != MODE_COUNT ? option->name
                                                : (request->mode == MODE_READ ? "read" : "check"));
    if (request->mode == MODE_SOLVE)
        return FAIL(error, "--%s describes the file of --check or --read; add one of them",
                    option->name);
    if (request->mode == MODE_CHECK && (option->modes & MODE_READ))
        return FAIL(
            error,
            "--%s does not go with --check, which only reports; use --read to convert or draw",
            option->name);
    return FAIL(
        error,
        "--%s needs this program's own recursion, which a tiling from --%s lacks; leave it out",
        option->name, request->mode == MODE_READ ? "read" : "check");
}

// An option that describes the file being read need not suit the format being written.
static bool describes_input(const Request *request, const Option *option) {
    const uint32_t of_grids =
        HAS_PADDING | HAS_SEPARATOR | HAS_HOLE_MARK | HAS_HEADING | HAS_NAMES | IS_TEXT;
    const uint32_t of_input = of_grids | (reads_lists(request) ? HAS_TEMPLATE : 0);
    return request->mode == MODE_CHECK ||
           (request->mode == MODE_READ && (option->needs & ~of_input) == 0);
}

static bool suits_format(const Request *request, const Option *option, Error *error) {
    const Format *format = request->format;
    if (option->picks_tiles && format_has(format, LACKS_TILES))
        return FAIL(error, "--%s picks tiles, and %s has none; leave it out", option->name,
                    format->name);
    if (option_is(option, "impossible") && request->mode == MODE_SOLVE &&
        format_has(format, IS_PICTURE))
        return slice_find(slice_of(request->conventions.impossible),
                          (const char *const[]){"empty", "cause", NULL}) >= 0 ||
               FAIL(error, "--impossible is a line in text, but in %s it must be empty or cause",
                    format->name);
    if (option_is(option, "labels") && format_has(format, IS_TEXT | HAS_ANIMATION))
        return FAIL(error, "--labels is for pictures; to number the tiles in %s, write --show id",
                    format->name);
    if (option_is(option, "animate") && request->file_per_step)
        return true;
    return describes_input(request, option) || format_has(format, option->needs) ||
           FAIL(error, "--%s is for %s, not %s; leave it out, or choose a format with -f",
                option->name, formats_with(option->needs).text, format->name);
}

static bool has_steps_to_show(const Request *request, Error *error) {
    if (request->file_per_step &&
        (request->mode == MODE_COUNT || format_has(request->format, LACKS_TILES)))
        return FAIL(error, "%s has no steps; leave {step} out of -o",
                    request->mode == MODE_COUNT ? "--count" : request->format->name);
    return !request->has_by || request->frame_ms > 0 || request->file_per_step ||
           FAIL(error, "--by says what a step adds; add --animate, or put {step} in -o");
}

// The first thing asked for that only a tiling by recursion has, or NULL.
static const char *need_for_recursion(const Request *request) {
    const struct {
        bool is_asked;
        const char *name;
    } needs[] = {
        {request->stage.depth > 0 && request->stage.depth != STAGE_FINISHED.depth, "--depth"},
        {request->style.cuts, "--cuts"},
        {request->has_order && !request->order.by_reading, "--order"},
        {request->conventions.show == ATTRIBUTE_DEPTH, "--show depth"},
        {request->style.fill == FILL_PART, "--fill part"},
        {request->style.fill == FILL_DEPTH, "--fill depth"},
        {request->by_depth, "--by depth"},
        {format_has(request->format, SHOWS_CALLS), "the tree of calls"},
    };
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (needs[i].is_asked)
            return needs[i].name;
    return NULL;
}

static bool suits_input_file(const Request *request, Error *error) {
    if (request->mode == MODE_CHECK && request->conventions.show == ATTRIBUTE_DEPTH)
        return FAIL(error,
                    "--check takes --show id, shape or color: tiles that touch may share a depth");
    const char *need = need_for_recursion(request);
    if (request->mode == MODE_READ && need != NULL)
        return FAIL(
            error,
            "%s needs this program's own recursion, which a tiling from --read lacks; leave it out",
            need);
    const bool has_boards =
        request->operand_count > 0 || request->region_path != NULL || request->boards_path != NULL;
    if ((reads_lists(request) || request->strict || request->conventions.impossible != NULL) &&
        !has_boards)
        return FAIL(
            error, "%s needs the board and its hole; add the operands %s, --boards or --region",
            reads_lists(request) ? "--from tiles" : (request->strict ? "--strict" : "--impossible"),
            fields_usage(&request->fields, 0).text);
    if (request->has_seed && !has_boards)
        return FAIL(error, "a seed picks the hole of a given board, so give its size too");
    if (request->last_only && (request->strict || request->boards_path != NULL))
        return FAIL(error, "--last passes boards over, which --%s does not allow; leave one out",
                    request->strict ? "strict" : "boards");
    return !reads_lists(request) || request->conventions.template == NULL ||
           template_can_be_read(request->conventions.template,
                                &(Tiling){.names = request->conventions.names},
                                request->conventions.coordinates, error);
}

static bool background_is_possible(const Request *request, Error *error) {
    return request->style.background.alpha != 0 || format_has(request->format, HAS_TRANSPARENCY) ||
           FAIL(error, "--background none is for %s, since %s has no transparency; give a color",
                formats_with(HAS_TRANSPARENCY).text, request->format->name);
}

static bool resolution_has_a_use(const Request *request, Error *error) {
    const Style *style = &request->style;
    if (style->dpi > 0 && style->size.amount > 0 && style->scale > 0)
        return FAIL(error, "any two of --size, --dpi and --scale settle the third; leave one out");
    return style->dpi == 0 || style->size.amount > 0 ||
           format_has(request->format, HAS_RESOLUTION) ||
           FAIL(error, "%s records no resolution, so --dpi needs --size; add it, or write %s",
                request->format->name, formats_with(HAS_RESOLUTION).text);
}

static bool refuse_file_name(const Request *request, const char *name, Error *error) {
    message_set(error, "'%s' is a file's name, and no board; write --check before it to check it",
                excerpt(slice_of(name)).text);
    if (request->operand_count == 1)
        message_append(error, ", or --boards to tile the boards that it lists");
    const char *dot = strrchr(name, '.');
    if (dot == NULL || format_owning(slice_of(dot + 1)) != NULL)
        message_append(error, ", or -o to write it");
    return false;
}

// "tromino out.txt" wants a file checked, read or written.
static bool operands_are_no_files(const Request *request, Error *error) {
    for (size_t i = 0;
         request->mode == MODE_SOLVE && i < min_u64(request->operand_count, FIELDS_MAX); i++) {
        const char *word = request->operands[i];
        const char *dot = strrchr(word, '.');
        const bool is_file_name = (dot != NULL && is_letter(dot[1])) || access(word, F_OK) == 0;
        if (is_file_name && !looks_like_operand(slice_of(word)))
            return refuse_file_name(request, word, error);
    }
    return true;
}

static bool operands_are_complete(const Request *request, Error *error) {
    const size_t count = request->operand_count;
    const Fields *fields = &request->fields;
    Fields size = *fields;
    fields_drop_hole(&size);
    const bool is_size = count == size.count ||
                         (count == 1 && looks_like_dimensions(slice_of(request->operands[0])));
    if (count == 0 || (!fields->counted && (is_size || count == fields->count)))
        return true;
    if (fields->counted)
        return FAIL(error, "the field 'count' is for records on standard input; leave it out of "
                           "--fields when you give operands");
    message_set(error, "got %zu operands, but a board is %s", count, fields_usage(fields, 0).text);
    if (request->random)
        message_append(error, " with --random; a seed is written --random=SEED");
    else if (fields_name_hole(fields))
        message_append(error, ", or the size alone");
    Slice values[COUNT_OF(request->operands)];
    for (size_t i = 0; i < min_u64(count, COUNT_OF(values)); i++)
        values[i] = slice_of(request->operands[i]);
    offer_dimensions(error, fields, values, count);
    if (request->has_color || request->frame_ms > 0 || request->style.grid || request->style.labels)
        message_append(
            error, "; --color=WHEN, --animate=MS, --labels=WHERE and --grid=COLOR need their '='");
    if (request->mode == MODE_READ)
        message_append(error, "; --read takes one file");
    if (request->mode == MODE_CHECK)
        message_append(error, "; write ./1 for a file that is named like a number");
    return false;
}

static bool suits_region(const Request *request, Error *error) {
    if (request->operand_count > 0 || request->fields_are_fixed || request->random)
        return FAIL(error, "--region gives the whole board, so leave out %s",
                    request->operand_count > 0
                        ? "the operands"
                        : (request->fields_are_fixed ? "--fields" : "--random"));
    const char *need = need_for_recursion(request);
    return need == NULL ||
           FAIL(error, "%s needs the recursion, and a --region is tiled by search; leave it out",
                need);
}

static bool sources_are_apart(const Request *request, Error *error) {
    const char *boards = given_or(request->region_path, request->boards_path);
    if (request->boards_path != NULL &&
        (request->region_path != NULL || request->operand_count > 0))
        return FAIL(error, "--boards gives the boards, so leave out %s",
                    request->region_path != NULL ? "--region" : "the operands");
    size_t readers = boards != NULL && strcmp(boards, "-") == 0 ? 1 : 0;
    for (size_t i = 0; i < request->file_count; i++)
        if (strcmp(request->files[i], "-") == 0)
            readers++;
    return readers <= 1 || FAIL(error, "only one file can be standard input; name the others");
}

static bool suits_report(const Request *request, Error *error) {
    const Format *format = request->format;
    if (format != &format_grid && format != &format_csv && format != &format_tsv &&
        format != &format_json)
        return FAIL(
            error,
            "--check reports as text, csv, tsv or json, not as %s; use --read to convert or draw",
            format->name);
    return pattern_names(request->output, step_placeholders) == 0 ||
           FAIL(error, "--check writes one report, so -o can hold no placeholder");
}

// Turns a judge's operands into the test and the file to check.
static bool take_judge_operands(Request *request, Error *error) {
    static const char *const usages[] = {[JUDGE_TESTLIB] = "IN OUT ANS [REPORT]",
                                         [JUDGE_KATTIS] = "IN ANS DIR",
                                         [JUDGE_CMS] = "IN ANS OUT [KIND]"};
    const char **words = request->files;
    const size_t count = request->file_count;
    request->file_count = 0;
    // CMS may add the kind of task, which is nothing to a checker.
    const size_t most = request->judge == JUDGE_KATTIS ? 3 : 4;
    if (count < 3 || count > most)
        return FAIL(error, "got %zu operands, but this judge passes %s", count,
                    usages[request->judge]);
    if (request->judge == JUDGE_KATTIS || (request->judge == JUDGE_TESTLIB && count == 4))
        request->message_path = words[count - 1];
    if (request->has_output || request->boards_path != NULL || request->region_path != NULL ||
        request->verbose)
        return FAIL(error, "--judge takes its files from the judge and writes one message, so "
                           "leave out -o, -v, --boards and --region");
    request->boards_path = words[0];
    words[0] = request->judge == JUDGE_KATTIS ? "-" : words[request->judge == JUDGE_CMS ? 2 : 1];
    request->file_count = 1;
    return true;
}

// With --check, -f says what the report is, or what the file holds, or both. Of two layouts that
// are named, a list of tiles wins, and then any over the grid that is the default.
static void take_format_of_file(Request *request) {
    const bool is_check = request->mode == MODE_CHECK;
    const Format *format = is_check ? request->format : &format_grid;
    if (format == &format_tiles || (is_check && request->conventions.template != NULL))
        request->file_format = &format_tiles;
    else if (request->file_format == NULL || request->file_format == &format_grid)
        request->file_format = format == &format_json ? &format_grid : format;
    if (format == &format_tiles || format == &format_ascii)
        request->format = &format_grid;
}

static bool names_differ_from_mark(const Request *request, Error *error) {
    const char *mark = request->conventions.hole_mark;
    return mark == NULL || !interner_find(&request->names, slice_of(mark), &(uint32_t){0}) ||
           FAIL(error, "'%s' is both a name and the hole mark; change one of them", mark);
}

static bool format_accepts(const Format *format, const Request *request, Error *error) {
    return format->accepts_conventions == NULL ||
           format->accepts_conventions(format, &request->conventions, request->stage, error);
}

// A file to check may be a grid, whatever the format of the report.
static bool conventions_suit_format(const Request *request, Error *error) {
    if (request->mode != MODE_CHECK)
        return format_accepts(request->format, request, error);
    const Format *layout = reads_lists(request) ? request->format : request->file_format;
    return format_accepts(&format_grid, request, error) ||
           (layout != &format_json && format_accepts(layout, request, error));
}

bool request_resolve(Request *request, const bool given[OPTIONS_MAX], Error *error) {
    if (request->judge != JUDGE_NONE && !take_judge_operands(request, error))
        return false;
    if (request->wants_count && request->mode == MODE_SOLVE) {
        request->mode = MODE_COUNT;
        request->format = &format_grid;
    }
    if (!choose_format(request, error))
        return false;
    for (const Option *option = options; option->name != NULL; option++)
        if (given[option - options] &&
            !(suits_mode(request, option, error) && suits_format(request, option, error)))
            return false;
    take_format_of_file(request);
    request->conventions.named = reads_lists(request) || request->format == &format_tiles
                                     ? ATTRIBUTE_SHAPE
                                     : request->conventions.show;
    request->conventions.fields = request->fields;
    if (request->random)
        fields_drop_hole(&request->fields);
    // The first refusal wins.
    return (request->mode != MODE_CHECK || suits_report(request, error)) &&
           (request->file_count == 0 || suits_input_file(request, error)) &&
           (request->region_path == NULL || suits_region(request, error)) &&
           has_steps_to_show(request, error) && sources_are_apart(request, error) &&
           names_differ_from_mark(request, error) && conventions_suit_format(request, error) &&
           background_is_possible(request, error) && resolution_has_a_use(request, error) &&
           operands_are_no_files(request, error) && operands_are_complete(request, error);
}
