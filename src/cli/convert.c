// --read: hands each board of a file to an emitter.
#include "check/foreign.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/writer.h"

static bool write_boards(const Request *request, const Input *input, Error *error) {
    const Verdict *verdict = &input->verdict;
    Appraiser appraiser = {.sheet = &verdict->sheet};
    Writer writer;
    writer_start(&writer, request);
    writer.spared = verdict->outcome == OUTCOME_WRONG ? &input->file : NULL;
    bool ok = true;
    for (size_t i = 0; ok && i < verdict->findings.count; i++) {
        if (verdict->findings.items[i].role != ROLE_BOARD)
            continue;
        Foreign foreign;
        const Tiling tiling =
            foreign_open(&foreign, verdict, &verdict->findings.items[i], &appraiser);
        // A grid that was read as colors has them for its labels.
        ok = writer_put(&writer, &tiling, foreign.repeats_numbers ? ATTRIBUTE_ID : request->show,
                        error) == BOARD_DONE;
        foreign_release(&foreign);
    }
    appraiser_release(&appraiser);
    return writer_finish(&writer, ok, error);
}

static Status convert(const Request *request, const Conventions *conventions, Error *error) {
    Input input;
    input_judge(&input, request->files[0], conventions);
    Status status = status_of(input.verdict.outcome);
    if (status == STATUS_TROUBLE)
        *error = input.verdict.error;
    else if (!write_boards(request, &input, error))
        status = STATUS_TROUBLE;
    if (input.verdict.outcome == OUTCOME_WRONG)
        input_tell(&input, report_text);
    verdict_release(&input.verdict);
    return status;
}

Status convert_file(const Request *request, Error *error) {
    return with_expectation(request, convert, error);
}
