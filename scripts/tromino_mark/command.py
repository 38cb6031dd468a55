"""The marks of the class, and the status with which the command ends."""
from __future__ import annotations

import contextlib
import os
import signal
import sys
from pathlib import Path
from types import FrameType
from typing import Iterator, NoReturn, Sequence

from . import Trouble
from .checker import Checker, find_tromino
from .confinement import Confinement, KernelConfinement, NoConfinement
from .conventions import for_one_test
from .downloads import read_download
from .marking import Mark, Marker
from .options import USAGE, Settings, parse_settings
from .reports import Report, plan_reports
from .runner import Limits
from .scratch import scratch_folder
from .submissions import Submission, submission_at
from .testfile import read_tests
from .text import csv_row, one_line, shortened
from .toolchains import all_tools
from .workspace import Workspace

ALL_PASS, SOME_FAIL, TROUBLE = 0, 1, 2


def write_row(*fields: str) -> None:
    """Unbuffered, so that a row is whole as soon as its program is marked, or else is trouble."""
    row = csv_row(fields).encode('utf-8', 'surrogateescape')
    try:
        while row:
            row = row[os.write(1, row):]
    except OSError as error:
        raise Trouble(f'cannot write the marks: {error.strerror}') from None


def complain(message: str) -> None:
    print('tromino-mark: ' + one_line(message), file=sys.stderr)


@contextlib.contextmanager
def progress(text: str) -> Iterator[None]:
    """Shows a line for the time being, on a terminal that the rows do not go to."""
    if not os.isatty(2) or os.isatty(1):
        yield
        return
    line = shortened(one_line(text), 60)
    print(line, end='\r', file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print('\033[K', end='', file=sys.stderr, flush=True)


def confinement_for(settings: Settings, submissions: Sequence[Submission], work: Path,
                    tromino: Path) -> Confinement:
    if not settings.is_confined:
        return NoConfinement(work)
    course = [Path(settings.tests), settings.reports, settings.given, settings.download]
    return KernelConfinement(work, list(filter(None, course)),
                             [each.path for each in submissions if each.path is not None],
                             all_tools(), tromino)


def mark_one(marker: Marker, submission: Submission, report: Report | None,
             place: str) -> Mark:
    with progress(f'Marking {place}: {submission.name}'):
        mark = marker.mark(submission)
    total = len(marker.tests)
    if report is not None:
        score = [] if mark.points is None else [f'{mark.points} of {total} tests passed']
        summary = '; '.join(filter(None, [*score, one_line(mark.reason)]))
        report.write([*mark.details, *('Note: ' + note for note in mark.notes), summary],
                     mark.picture)
    write_row(submission.name, '' if mark.points is None else str(mark.points), str(total),
              mark.reason, '; '.join(mark.notes))
    return mark


def mark_class(settings: Settings, work: Path) -> int:
    checker = Checker(find_tromino(), settings.conventions)
    tests = read_tests(settings.tests, settings.templates, checker)
    submissions = (list(map(submission_at, settings.programs)) if settings.download is None else
                   read_download(settings.download, work / 'download'))
    workspace = Workspace(work, confinement_for(settings, submissions, work, checker.program))
    workspace.need_disk()
    marker = Marker(workspace, checker.under(for_one_test(checker.conventions)), tests,
                    settings.templates, Limits(settings.seconds), settings.given,
                    writes_reports=settings.reports is not None)
    for submission in submissions:
        try:
            marker.survey(submission)
        except Trouble as trouble:
            raise Trouble(f'cannot mark {submission.name}: {trouble}') from None
    marker.survey_given(submissions)
    reports = None if settings.reports is None else plan_reports(settings.reports, submissions)
    write_row('program', 'passed', 'total', 'reason', 'notes')
    points = [mark_one(marker, submission, None if reports is None else reports[index],
                       f'{index + 1} of {len(submissions)}').points
              for index, submission in enumerate(submissions)]
    if None in points:
        complain(f'not marked: {points.count(None)} of {len(points)}; look at each row whose '
                 '"passed" is empty, since its work could not be tried')
    if None in points or any(submission.is_missing for submission in submissions):
        return TROUBLE
    return ALL_PASS if set(points) == {len(tests)} else SOME_FAIL


class Signalled(BaseException):
    pass


def unwind(number: int, frame: FrameType | None) -> NoReturn:
    """Leaves by way of every "finally", so that the program in hand is stopped first."""
    signal.signal(number, signal.SIG_DFL)
    raise Signalled(number)


def main() -> int:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # were it ignored, no status would come back
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, unwind)
    try:
        settings = parse_settings(sys.argv[1:])
        if settings is None:
            print(USAGE, end='', flush=True)
            return ALL_PASS
        with scratch_folder(Path(os.environ.get('TMPDIR') or '/tmp')) as work:
            return mark_class(settings, work)
    except Signalled as signalled:
        # Dying of the signal, not exiting, is what stops a shell loop around us.
        os.kill(os.getpid(), signalled.args[0])
    except Trouble as trouble:
        complain(str(trouble))
    except OSError as error:
        complain(f'{error.filename or "the temporary folder"}: {error.strerror}')
    return TROUBLE
