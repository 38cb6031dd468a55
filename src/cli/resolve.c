#include "cli/resolve.h"

#include <string.h>

#include "cli/placeholders.h"
#include "util/number.h"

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
    if (request->format != NULL)
        return true;
    error_set(error, "no format has the extension '%s'; choose one with -f: %s",
              excerpt(slice_of(dot)).text, formats_with(ANY_FORMAT).text);
    if (slice_is(slice_of(dot), ".pdf"))
        error_append(error, " (rsvg-convert -f pdf turns svg into PDF)");
    return false;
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

static bool options_apply(const Request *request, const bool given[OPTIONS], Error *error) {
    for (OptionId id = 0; id < OPTIONS; id++) {
        const Option *option = &options[id];
        if (!given[id])
            continue;
        if (!suits_mode(request, option, error))
            return false;
        // With --check, the options describe the file and the format is that of the report.
        if (request->mode != MODE_CHECK && !format_has(request->format, option->needs))
            return FAIL(error, "--%s is for %s, not %s; leave it out, or choose a format with -f",
                        option->name, formats_with(option->needs).text, request->format->name);
    }
    return true;
}

static bool suits_foreign_tiling(const Request *request, Error *error) {
    if (request->mode == MODE_CHECK && request->show != ATTRIBUTE_ID &&
        request->show != ATTRIBUTE_COLOR)
        return FAIL(error,
                    "--check takes --show id or color: tiles that touch may share a depth or "
                    "a shape, so those do not tell tiles apart");
    if (request->show == ATTRIBUTE_DEPTH || request->style.fill == ATTRIBUTE_DEPTH)
        return FAIL(error,
                    "--%s depth needs this program's own recursion, which a tiling from "
                    "--read lacks; use color or shape",
                    request->show == ATTRIBUTE_DEPTH ? "show" : "fill");
    if (request->from_tiles && request->operand_count == 0 && request->region_path == NULL)
        return FAIL(error, "--from tiles needs the board and its hole; add the operands %s",
                    fields_usage(&request->fields, 0).text);
    return true;
}

static bool background_is_possible(const Request *request, Error *error) {
    return request->style.background.alpha != 0 || format_has(request->format, HAS_TRANSPARENCY) ||
           FAIL(error, "--background none is for %s, since %s has no transparency; give a color",
                formats_with(HAS_TRANSPARENCY).text, request->format->name);
}

static bool operands_are_complete(const Request *request, const bool given[OPTIONS], Error *error) {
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
    error_set(error, "got %zu operands, but a board is %s", count, fields_usage(fields, 0).text);
    if (given[OPTION_RANDOM])
        error_append(error, " with --random; a seed is written --random=SEED");
    else if (fields_name_hole(fields))
        error_append(error, ", or the size alone");
    if (given[OPTION_COLOR] || given[OPTION_ANIMATE])
        error_append(error, "; --color=WHEN and --animate=MS need their '='");
    if (request->mode == MODE_READ)
        error_append(error, "; --read takes one file");
    if (request->mode == MODE_CHECK)
        error_append(error, "; write ./1 for a file that is named like a number");
    return false;
}

static bool suits_region(const Request *request, const bool given[OPTIONS], Error *error) {
    static const OptionId recursive[] = {OPTION_DEPTH, OPTION_CUTS, OPTION_ORDER};
    if (request->operand_count > 0 || given[OPTION_FIELDS] || given[OPTION_RANDOM])
        return FAIL(error, "--region gives the whole board, so leave out %s",
                    request->operand_count > 0 ? "the operands"
                                               : (given[OPTION_FIELDS] ? "--fields" : "--random"));
    const char *name = request->show == ATTRIBUTE_DEPTH
                           ? "show depth"
                           : (request->style.fill == ATTRIBUTE_DEPTH ? "fill depth" : NULL);
    for (size_t i = 0; i < COUNT_OF(recursive); i++)
        name = given[recursive[i]] ? options[recursive[i]].name : name;
    return name == NULL ||
           FAIL(error, "--%s needs the recursion, and a --region is tiled by search; leave it out",
                name);
}

// Two files cannot both be standard input.
static bool shares_no_stream(const Request *request, Error *error) {
    size_t readers = request->region_path != NULL && strcmp(request->region_path, "-") == 0;
    for (size_t i = 0; i < request->file_count; i++)
        readers += strcmp(request->files[i], "-") == 0;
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
    return pattern_names(request->output, board_placeholders) == 0 ||
           FAIL(error, "--check writes one report, so -o can hold no placeholder");
}

bool request_resolve(Request *request, const bool given[OPTIONS], Error *error) {
    if (given[OPTION_COUNT] && request->mode == MODE_SOLVE) {
        request->mode = MODE_COUNT;
        request->format = &format_grid;
    }
    if (!choose_format(request, error) || !options_apply(request, given, error))
        return false;
    if (request->random)
        fields_drop_hole(&request->fields);
    const Format *format = request->mode == MODE_CHECK ? &format_grid : request->format;
    return (request->mode != MODE_CHECK || suits_report(request, error)) &&
           (request->file_count == 0 || suits_foreign_tiling(request, error)) &&
           (request->region_path == NULL || suits_region(request, given, error)) &&
           shares_no_stream(request, error) &&
           (format->accepts_style == NULL ||
            format->accepts_style(format, &request->text, request->stage, error)) &&
           background_is_possible(request, error) && operands_are_complete(request, given, error);
}
