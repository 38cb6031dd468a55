"""The command line, and the marks of the class."""
from __future__ import annotations

import getopt
import os
import re
import signal
import sys
from pathlib import Path
from types import FrameType
from typing import NoReturn

from . import Trouble
from .checker import Checker, parse_conventions
from .languages import need_tools, submission_named
from .marking import Marker, Settings
from .reports import Reports
from .runner import OUTPUT_MB_MAX, scratch_folder
from .testfile import read_tests
from .text import csv_field, one_line

USAGE = f"""\
Usage: tromino-mark [-t SECONDS] [-o DIR] [-i INPUT] [-a ARGUMENTS]
                    TESTS PROGRAM... [-- OPTION...]
Run each PROGRAM once for each board in TESTS, and write the marks as CSV:
program,passed,total,reason. A PROGRAM is an executable, a source file in C, C++,
Java, Python, JavaScript or Go, or a folder of one student's sources. The OPTIONs
are the course's conventions, as tromino takes them.

  -t SECONDS    the time limit of one run (default 2); its output may be {OUTPUT_MB_MAX} MB
  -o DIR        write there a report on each program, and a picture of its
                first faulty board
  -i INPUT      the text on standard input, in place of the test's line
  -a ARGUMENTS  the program's arguments, split at blanks

INPUT and ARGUMENTS may hold {{k}}, {{size}}, {{rows}}, {{cols}}, {{row}} and {{col}}, and
INPUT may hold \\n, as in -i '{{k}}\\n{{row}} {{col}}'.

This is no sandbox: the programs can do whatever you can. Use a spare account
or a container.

Exit status: 0 all pass; 1 some program fails; 2 any other trouble.
'man tromino-mark' has the details.
"""


def write_row(*fields: str) -> None:
    """Unbuffered, so that a row is whole as soon as its program is marked, or else is trouble."""
    row = (','.join(map(csv_field, fields)) + '\n').encode('utf-8', 'surrogateescape')
    try:
        while row:
            row = row[os.write(1, row):]
    except OSError as error:
        raise Trouble(f'cannot write the marks: {error.strerror}') from None


def mark_class(settings: Settings) -> int:
    checker = Checker(parse_conventions(settings.options))
    tests = read_tests(settings.tests, settings.input, settings.arguments, checker)
    submissions = [submission_named(name) for name in settings.programs]
    for language, name in {each.language: each.name for each in reversed(submissions)}.items():
        if language is not None:
            need_tools(language, name)
    reports = None if settings.folder is None else Reports(Path(settings.folder), settings.programs)
    worst = 0
    with scratch_folder(Path(os.environ.get('TMPDIR') or '/tmp')) as work:
        marker = Marker(settings, checker, tests, work)
        marker.need_disk()
        write_row('program', 'passed', 'total', 'reason')
        for index, submission in enumerate(submissions):
            mark = marker.mark(submission)
            if reports is not None:
                reports.write(index, mark.report, mark.picture)
            write_row(submission.name, str(mark.passed), str(len(tests)), mark.reason)
            if mark.reason:
                worst = max(worst, 1 if submission.path.exists() else 2)
    return worst


def parse_settings(words: list[str]) -> Settings | None:
    """None if the help is wanted."""
    try:
        flags, operands = getopt.getopt(words, 't:o:i:a:h', ['help'])
    except getopt.GetoptError as error:
        raise Trouble(f"{error}; try 'tromino-mark --help'") from None
    given = dict(flags)
    if '-h' in given or '--help' in given:
        return None
    end = operands.index('--') if '--' in operands else len(operands)
    if end < 2:
        raise Trouble("give a file of tests and at least one program; try 'tromino-mark --help'")
    seconds = given.get('-t', '2')
    if not re.fullmatch(r'[0-9]*\.?[0-9]+', seconds) or float(seconds) == 0:
        raise Trouble(f"-t '{seconds}': it must be a number of seconds above 0")
    return Settings(operands[0], operands[1:end], operands[end + 1:], seconds,
                    given.get('-o') or None, given.get('-i'), given.get('-a', ''))


class Signalled(BaseException):
    pass


def unwind(number: int, frame: FrameType | None) -> NoReturn:
    """Leaves by way of every "finally", so that the program in hand is stopped first."""
    signal.signal(number, signal.SIG_DFL)
    raise Signalled(number)


def main() -> int:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # were it ignored, no status would come back
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, unwind)
    try:
        settings = parse_settings(sys.argv[1:])
        if settings is not None:
            return mark_class(settings)
        print(USAGE, end='', flush=True)
        return 0
    except Signalled as signalled:
        # Dying of the signal, not exiting, is what stops a shell loop around us.
        os.kill(os.getpid(), signalled.args[0])
        return 2
    except Trouble as trouble:
        message = str(trouble)
    except OSError as error:
        message = f'{error.filename or "the temporary folder"}: {error.strerror}'
    print('tromino-mark: ' + one_line(message), file=sys.stderr)
    return 2
