"""Why a file could not be tried: it failed for a cause that lies with this machine, or with us."""
from __future__ import annotations

import errno
import os
import re
import signal
from pathlib import Path

from .attempts import Attempt, last_words
from .executables import runs_nowhere
from .languages import LANGUAGES
from .languages.language import CANDIDATES_MAX
from .runner import STACK_MB, Ending, Run, has_full_stack
from .submissions import is_code
from .text import decoded, shortened
from .workspace import Program

FULL_DISK = re.compile(r'(?i)no space left on device|disk quota exceeded')

# As the C library words them, and as Java names the first.
REFUSED = re.compile(r'(?i)permission denied|operation not permitted|AccessDeniedException')

NO_DISPLAY = r"(?i:(cannot|can't|could not|couldn't|unable to) (open|connect to) (X )?display)"

# The loader's words, and those of env and of a shell, which end with this status.
NOT_INSTALLED = re.compile(
    r'(?m)^.*(error while loading shared libraries|: not found|command not found'
    r'|No such file or directory)')
STATUS_NOT_FOUND = 127


def line_with(found: re.Match[str]) -> str:
    start = found.string.rfind('\n', 0, found.start()) + 1
    return shortened(found.string[start:].partition('\n')[0].strip(), 200)


def is_utf8(path: Path) -> bool:
    """UTF-16 with no mark at its start decodes too, but is full of NULs."""
    try:
        return '\0' not in path.read_bytes().decode()
    except UnicodeDecodeError:
        return False


def of_build(program: Program) -> str:
    assert program.language is not None
    messages = program.candidate.messages
    if FULL_DISK.search(messages):
        return 'does not build on a full disk'
    lack = program.language.lack_in(messages, program.files)
    if lack is not None:
        return f'needs what this machine lacks ({line_with(lack)})'
    for file in filter(is_code, program.files):
        is_concerned = file == program.candidate.file or file.name in messages
        if is_concerned and not is_utf8(program.originals / file):
            whose = 'it' if file == program.candidate.file else file
            return f'does not build, and {whose} is not UTF-8; convert that with iconv'
    return ''


def of_run(program: Program, run: Run, is_confined: bool) -> str:
    if run.ending is Ending.NOT_STARTED:
        is_broken = program.language is None and runs_nowhere(program.copy / program.candidate.file)
        return '' if is_broken else f'cannot be run here ({decoded(run.errors)})'
    if run.ending is not Ending.ENDED:
        return ''
    if run.status == -signal.SIGSEGV and not has_full_stack():
        return f'crashed, and your hard limit on the stack is below {STACK_MB} MB'
    # A program that catches the error may print it anywhere.
    last_lines = last_words(run.errors) + '\n' + last_words(run.output)
    cause = FULL_DISK.search(last_lines)
    if cause is not None:
        return f'met a full disk ({line_with(cause)})'
    cause = REFUSED.search(last_lines) if is_confined else None
    if cause is not None:
        return f'was stopped by the confinement ({line_with(cause)})'
    # An executable may be written in any of the languages.
    languages = LANGUAGES if program.language is None else [program.language]
    lacks = [language.lack_in(last_lines, program.files) for language in languages]
    lacks.append(re.search(NO_DISPLAY, last_lines))
    if program.language is None and run.status == STATUS_NOT_FOUND:
        lacks.append(NOT_INSTALLED.search(last_lines))
    cause = next(filter(None, lacks), None)
    return '' if cause is None else f'needs what this machine lacks ({line_with(cause)})'


def hindrance_of(attempt: Attempt, is_confined: bool) -> str:
    """Empty if the file has had a fair try."""
    program = attempt.program
    causes = ([of_run(program, result.run, is_confined) for result in attempt.failures]
              if program.candidate.command else [of_build(program)])
    cause = next(filter(None, causes), '')
    return cause and f'{program.candidate.file} {cause}'


def of_surplus(programs: list[Program]) -> str:
    """Of the files that were left untried for being too many. One that reads no input, such as a
    library, could not have answered."""
    for program in programs:
        file, language = program.candidate.file, program.language
        text = decoded((program.originals / file).read_bytes())
        if language is not None and re.search(language.reads_input, text):
            return (f'{file} is not among the {CANDIDATES_MAX} likeliest files, and only those are '
                    'run; take out the other programs, and mark again')
    return ''


def of_error(error: OSError) -> str:
    """An error of our own in copying or running one submission."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return 'the disk is full'
    return f'{os.path.basename(error.filename or "a file")}: {error.strerror}'
