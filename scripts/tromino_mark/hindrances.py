"""Why a file could not be tried: it failed for a cause that lies with this machine, or with us."""
from __future__ import annotations

import errno
import os
import re
import signal
import sys
from dataclasses import replace
from pathlib import Path, PurePath

from . import tracer
from .attempts import Attempt, last_words
from .executables import runs_nowhere
from .languages import LANGUAGES
from .runner import STACK_MB, Ending, Limits, Run, has_full_stack
from .submissions import is_code
from .text import decoded, shortened
from .workspace import Program, Workspace

OUTPUT_BYTES_SEARCHED = 1 << 16

FULL_DISK = re.compile(r'(?i)no space left on device|disk quota exceeded')

# As the C library words them, and as Java names the first.
REFUSED = re.compile(r'(?i)permission denied|operation not permitted|AccessDeniedException')

NO_DISPLAY = r"(?i:(cannot|can't|could not|couldn't|unable to) (open|connect to) (X )?display)"

# The loader's words, and those of env and of a shell, which end with this status.
NOT_INSTALLED = re.compile(
    r'(?m)^.*(error while loading shared libraries|: not found|command not found'
    r'|No such file or directory)')
STATUS_NOT_FOUND = 127

# "a.c:3:1: error", or Python's 'File "a.py", line 3'
PLACE = re.compile(r'(?m)^(.{0,500}?\.[A-Za-z+]{1,4})(?::|"?, line )([1-9]\d{0,8})\b')
COMMENT = re.compile(rb'//.*|/\*.*?(?:\*/|$)')


def line_with(found: re.Match[str]) -> str:
    start = found.string.rfind('\n', 0, found.start()) + 1
    return shortened(found.string[start:].partition('\n')[0].strip(), 200)


def lacking(found: re.Match[str]) -> str:
    is_named = any(found.re.pattern in language.lacks_named for language in LANGUAGES)
    doubt = '; the name may be misspelt' if is_named else ''
    return f'needs what this machine lacks ({line_with(found)}){doubt}'


def is_utf8(data: bytes) -> bool:
    return decoded(data).encode() == data


def place_of_error(program: Program, error: str) -> tuple[PurePath, int] | None:
    """The file and the line that the messages name last, up to the end of the first error."""
    messages = program.candidate.messages
    places = PLACE.findall(messages[:messages.find(error) + len(error)])
    if not places:
        return None
    named, number = places[-1]
    # Java's files are built under other names.
    files = [file for file in program.files if named.endswith(file.name) and is_code(file)]
    if not files or program.candidate.file in files:
        return program.candidate.file, int(number)
    return files[0], int(number)


def of_encoding(program: Program, error: str) -> str:
    """Most compilers take any bytes in a comment, so there the encoding is no cause."""
    for file in filter(is_code, program.files):
        is_concerned = file == program.candidate.file or file.name in program.candidate.messages
        if is_concerned and b'\0' in (program.originals / file).read_bytes():  # as UTF-16 has
            return f'{file} is not UTF-8'
    place = place_of_error(program, error)
    if place is None:
        return ''
    file, number = place
    line = b''.join((program.originals / file).read_bytes().splitlines()[number - 1:number])
    if 'utf-8' not in error.lower():
        line = COMMENT.sub(b'', line)
    return '' if is_utf8(line) else f'line {number} of {file} is not UTF-8'


def of_build(program: Program) -> str:
    assert program.language is not None
    messages = program.candidate.messages
    if FULL_DISK.search(messages):
        return 'does not build on a full disk'
    lack = program.language.lack_in(messages, program.files)
    if lack is not None:
        return f'{lacking(lack)}; the tool is {program.tool}'
    encoding = of_encoding(program, program.language.first_error(messages))
    return encoding and f'does not build with {program.tool}, and {encoding}; convert it with iconv'


def of_run(program: Program, run: Run, is_confined: bool) -> str:
    if run.ending is Ending.NOT_STARTED:
        is_broken = program.language is None and runs_nowhere(program.top / program.candidate.file)
        return '' if is_broken else f'cannot be run here ({decoded(run.errors)})'
    if run.status == -signal.SIGSEGV and not has_full_stack():
        return f'crashed, and your hard limit on the stack is below {STACK_MB} MB'
    # A program that catches the error may print it among its output.
    said = decoded(run.errors) + '\n' + last_words(run.output[-OUTPUT_BYTES_SEARCHED:])
    cause = FULL_DISK.search(said)
    if cause is not None:
        return f'met a full disk ({line_with(cause)})'
    cause = REFUSED.search(said) if is_confined else None
    if cause is not None:
        return f'was stopped by the confinement ({line_with(cause)})'
    # An executable may be written in any of the languages.
    languages = LANGUAGES if program.language is None else [program.language]
    lacks = [language.lack_in(said, program.files) for language in languages]
    lacks.append(re.search(NO_DISPLAY, said))
    if program.language is None and run.status == STATUS_NOT_FOUND:
        lacks.append(NOT_INSTALLED.search(said))
    cause = next(filter(None, lacks), None)
    return '' if cause is None else lacking(cause)


def hindrance_of(attempt: Attempt, is_confined: bool) -> str:
    """Empty if the file has had a fair try."""
    program = attempt.program
    causes = ([of_run(program, result.run, is_confined) for result in attempt.failures]
              if program.candidate.command else [of_build(program)])
    cause = next(filter(None, causes), '')
    return cause and f'{program.candidate.file} {cause}'


def of_silence(attempt: Attempt, workspace: Workspace, limits: Limits) -> str:
    """Runs a program again that has ended with no board, to see whether it was denied a call."""
    program = attempt.program
    ended = [result for result in attempt.results if result.run.ending is Ending.ENDED]
    may_be_silent = program.language is not None and program.language.has_silent_errors
    if not (workspace.is_confined and may_be_silent and ended) or attempt.boards_printed:
        return ''
    watcher = [sys.executable, '-I', '-S', '-c', Path(tracer.__file__).read_text()]
    watched = replace(program.candidate, command=watcher + program.candidate.command)
    with workspace.stage(replace(program, candidate=watched)) as stage:
        run = stage.run(ended[0].test.input, ended[0].test.arguments, limits)
    if run.status != tracer.REFUSED:
        return ''
    return (f'{program.candidate.file} printed no board, after the confinement had denied it a '
            'call, such as the opening of a file outside its folder')


def of_error(error: OSError) -> str:
    """An error of our own in copying or running one submission."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return 'the disk is full'
    return f'{os.path.basename(error.filename or "a file")}: {error.strerror}'
