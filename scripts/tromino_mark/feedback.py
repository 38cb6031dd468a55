"""What a report says, which is all that the student needs to see what happened."""
from __future__ import annotations

import re
from typing import Iterator, Sequence

from .attempts import Attempt, Result
from .runner import Ending
from .text import decoded, shortened
from .workspace import Program

NOT_AS_ASKED = 'the output is not the tiling that was asked for'


def excerpt(data: bytes, cited: Sequence[int] = ()) -> Iterator[tuple[int | None, str]]:
    """Numbered lines: the start, the end, and those round each cited one. A gap has no number."""
    first, last, near, columns = 70, 10, 2, 500
    lines = data.splitlines()  # at LF, CRLF and CR, as tromino counts them
    shown = {*range(1, first + 1), *range(len(lines) - last + 1, len(lines) + 1)}
    for number in cited:
        shown.update(range(number - near, number + near + 1))
    previous = 0
    for number in sorted(n for n in shown if 1 <= n <= len(lines)):
        if number > previous + 1:
            yield None, f'({number - previous - 1} lines are left out)'
        yield number, shortened(decoded(lines[number - 1][:4 * columns]), columns)
        previous = number


def describe_choice(marked: Attempt, attempts: list[Attempt], programs: list[Program],
                    has_mark: bool) -> list[str]:
    """Names the file that was marked, and the others that could have been the program."""
    fates = {program.candidate.file: 'not tried' if program.candidate.command else
             'does not compile' for program in programs}
    for each in reversed(attempts):
        if each.results:
            fates[each.program.candidate.file] = f'passes {each.points} of {len(each.results)}'
    file = marked.program.candidate.file
    del fates[file]
    return [f'File that was marked: {file}' if has_mark else f'Likeliest file: {file}',
            *(f'Another file that could be the program: {name} ({fate})'
              for name, fate in fates.items()), '']


def describe_builds(programs: list[Program]) -> list[str]:
    """Files that were compiled together have the same messages."""
    messages = dict.fromkeys(program.candidate.messages for program in programs
                             if not program.candidate.command)
    return ['compiler: ' + line for each in messages
            for _, line in excerpt(each.encode('utf-8', 'backslashreplace'))]


def has_faults(result: Result) -> bool:
    """In its output, which the checker can list and draw."""
    run = result.run
    return bool(run.output) and run.ending is Ending.ENDED and not result.verdict.is_ok


def describe_failure(result: Result, seconds: float, is_explained: bool) -> list[str]:
    test, run = result.test, result.run
    lists_faults = has_faults(result) and not is_explained
    faults = result.checker.explain(test.board, run.output) if lists_faults else []
    lines = [f'test {test.number}: {test.line}', *test.as_given(),
             'failed: ' + result.failure(seconds, NOT_AS_ASKED), *faults]
    cited = [int(found[1]) for line in faults for found in re.finditer(r'^output:(\d+):', line)]
    if run.output:
        lines.append('The output, with the numbers of its lines:')
    lines += [f'{number or "":>5} | {line}' for number, line in excerpt(run.output, cited)]
    lines += ['standard error: ' + line for _, line in excerpt(run.errors)]
    return lines + ['']


def describe_failures(marked: Attempt, seconds: float, is_explained: bool) -> list[str]:
    """If one cause `is_explained` already, the checker's hints and advice are left out."""
    return [line for result in marked.failures
            for line in describe_failure(result, seconds, is_explained)]


def first_faulty_picture(marked: Attempt) -> bytes | None:
    pictures = (result.checker.draw(result.test.board, result.run.output)
                for result in marked.failures if has_faults(result))
    return next(filter(None, pictures), None)
