// --read: hands each board of a file to an emitter.
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/writer.h"

// A sound file has answered each board with no tiling too, and that answer keeps its place.
static bool pass_impossible_boards(Writer *writer, const Verdict *verdict, Error *error) {
    const Question *question = verdict->sheet.question;
    const char *line = question->conventions.impossible;
    const bool has_line = line != NULL && format_has(writer->request->format, IS_TEXT);
    bool ok = true;
    while (ok && verdict->outcome == OUTCOME_OK && question->answers_each &&
           writer->boards < question->board_count && question->has_no_tiling[writer->boards])
        ok = has_line ? writer_put_line(writer, &question->boards[writer->boards], line, error) ==
                            BOARD_DONE
                      : writer_skip(writer, error);
    return ok;
}

static bool write_boards(const Request *request, Input *input, Error *error) {
    Verdict *verdict = &input->verdict;
    Writer writer;
    writer_start(&writer, request);
    writer.spared = verdict->outcome == OUTCOME_WRONG ? &input->file : NULL;
    bool ok = pass_impossible_boards(&writer, verdict, error);
    for (size_t i = 0; ok && i < verdict->findings.count; i++) {
        if (verdict->findings.items[i].role != ROLE_BOARD)
            continue;
        Import import;
        const Tiling tiling = import_tiling(&import, verdict, &verdict->findings.items[i]);
        // A grid that was read as colors has them for its labels.
        const Attribute show = import.repeats_numbers && !import.finding->by_shape
                                   ? ATTRIBUTE_ID
                                   : request->conventions.show;
        ok = writer_put(&writer, &tiling, show, error) == BOARD_DONE &&
             pass_impossible_boards(&writer, verdict, error);
        import_release(&import);
    }
    return writer_finish(&writer, ok, error);
}

static Status convert(const Request *request, const Question *question, Error *error) {
    Input input;
    input_judge(&input, request, request->files[0], question);
    Status status = status_of(input.verdict.outcome);
    if (status == STATUS_TROUBLE)
        *error = input.verdict.error;
    else if (!write_boards(request, &input, error))
        status = STATUS_TROUBLE;
    report_explain(&input.report);
    if (input.verdict.outcome == OUTCOME_WRONG)
        input_tell(&input, report_text);
    input_release(&input);
    return status;
}

Status convert_file(const Request *request, Error *error) {
    return with_question(request, convert, error);
}
