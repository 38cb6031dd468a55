"""Every call of tromino. Whatever goes wrong with one is trouble, and never a mark.

No mark rests on the wording of a message, but on statuses and on the keys of the JSON report.
"""
from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

from . import Trouble
from .conventions import Conventions, as_options, fields_of, has_count, without
from .runner import signal_name
from .text import decoded

STATUS_OF_VERDICT = {'ok': 0, 'wrong': 1, 'error': 2}

# The kinds of error that an output can be blamed for. Any other is the machine's.
ERRORS_OF_AN_OUTPUT = ('too-large', 'not-text', 'needs-board')

# The kinds of fault which mean that the board that was asked for is not there, or not whole.
FAULTS_OF_SIZE = ('no-grid', 'wrong-size', 'ragged-row', 'lone-row', 'missing-answer')


@dataclass(frozen=True)
class Verdict:
    is_ok: bool = False
    reason: str = ''
    has_board: bool = False  # of any size
    has_whole_board: bool = False  # of the size that was asked for
    hint: str = ''  # the options that would pass it
    filler: str | None = None  # the label of cells that were left uncovered


def find_tromino() -> Path:
    script = Path(sys.argv[0]).absolute()
    folders = [folder for each in (script, script.resolve())  # it may be a link
               for folder in (each.parent, each.parent.parent)]
    for path in (*(folder / 'tromino' for folder in folders), Path(shutil.which('tromino') or '')):
        if path.is_file() and os.access(path, os.X_OK):
            return path.absolute()
    raise Trouble('cannot find tromino beside this script or on the PATH')


def complaint(call: subprocess.CompletedProcess[bytes]) -> str:
    text = re.sub(r'^tromino: ', '', decoded(call.stderr).strip())
    return text or f'tromino ended with status {call.returncode}, and gave no answer'


def without_options(message: str) -> str:
    """An option that would pass one test may fail the next, so only the search may name one. This
    drops "; the rows look ... (see --origin)" and " If not, it is a tiling with --show color"."""
    first, *advice = re.split(r'(?=; )|(?<=\?)(?= If )', message)
    return first + ''.join(part for part in advice if not re.search(r' --[a-z]', part))


def read_verdict(call: subprocess.CompletedProcess[bytes]) -> Verdict:
    try:
        report = json.loads(call.stdout)
        is_sound = (call.returncode == STATUS_OF_VERDICT[report['verdict']]
                    and (report['verdict'] != 'error' or report['kind'] in ERRORS_OF_AN_OUTPUT))
        if is_sound:
            has_board = report['boards'] > 0
            is_whole = not any(fault['kind'] in FAULTS_OF_SIZE for fault in report['details'])
            reason = without_options(re.sub(r'^-: ', '', report['reason']))
            return Verdict(report['verdict'] == 'ok', reason, has_board, has_board and is_whole,
                           report.get('options', ''), report.get('filler'))
    except (ValueError, KeyError, TypeError):
        pass
    raise Trouble('the checker failed: ' + complaint(call))


@dataclass(frozen=True)
class Checker:
    """A `board` is the operands that name one, such as 3 2 6."""
    program: Path
    conventions: Conventions

    def under(self, conventions: Conventions) -> Checker:
        return Checker(self.program, conventions)

    def call(self, words: Sequence[str], data: bytes = b'') -> subprocess.CompletedProcess[bytes]:
        call = subprocess.run([str(self.program), *words], input=data, capture_output=True)
        if call.returncode < 0:
            raise Trouble(f'tromino was killed by {signal_name(-call.returncode)}')
        return call

    def records(self, data: bytes) -> list[str]:
        """Each board of a file of tests, as one line."""
        conventions = dict(self.conventions)
        if 'random' in conventions:
            conventions['fields'] = ','.join(fields_of(conventions))
        options = as_options(conventions, ('fields', 'base', 'origin'))
        call = self.call(['-f', 'record', *options], data)
        if call.returncode != 0:
            raise Trouble(complaint(call))
        records = decoded(call.stdout).splitlines()
        return records[1:] if has_count(conventions) else records

    def objection(self, board: Sequence[str]) -> str:
        """Why no answer could pass on this board under these conventions; or nothing."""
        options = as_options(without(self.conventions, 'last'))
        call = self.call(['--check', os.devnull, '--boards', '-', *options],
                         ' '.join(board).encode())
        # The place, as in "line 1: ", is not one in the teacher's file.
        return '' if call.returncode in (0, 1) else re.sub(
            r'^(/dev/null|line 1): ', '', complaint(call))

    def fact(self, board: Sequence[str], name: str) -> str | None:
        """The value of a placeholder such as {row}, or None if the board has no such thing."""
        options = as_options(self.conventions, ('fields', 'base', 'origin', 'random'))
        call = self.call(['-f', 'record', f'--heading={{{name}}}', *options, *board])
        return decoded(call.stdout).splitlines()[0] if call.stdout and not call.returncode else None

    def judge(self, board: Sequence[str], output: bytes) -> Verdict:
        words = ['-f', 'json', '--check', '-', *as_options(self.conventions), *board]
        return read_verdict(self.call(words, output))

    def is_any_tiling(self, output: bytes) -> bool | None:
        """In any convention. None where that cannot be told with no board named, as for a list."""
        options = as_options(without(self.conventions, 'strict', 'random', 'impossible'))
        call = self.call(['-f', 'json', '--check', '-', *options], output)
        if call.returncode not in (STATUS_OF_VERDICT['ok'], STATUS_OF_VERDICT['wrong']):
            return None
        verdict = read_verdict(call)
        return verdict.is_ok or bool(verdict.hint)

    def explain(self, board: Sequence[str], output: bytes) -> list[str]:
        """The whole report on a wrong output."""
        call = self.call(['--check', '-', *as_options(self.conventions), *board], output)
        return [without_options(re.sub(r'^(tromino: )?-:', 'output:', line))
                for line in decoded(call.stdout + call.stderr).splitlines()]

    def draw(self, board: Sequence[str], output: bytes) -> bytes | None:
        options = as_options(without(self.conventions, 'strict', 'order'))
        for look in (['--axes', '--labels'], ['--axes']):  # a picture cannot draw every label
            words = ['-f', 'png', *look, '--read', '-', '--last', *options, *board]
            call = self.call(words, output)
            if call.returncode in (0, 1) and call.stdout:
                return call.stdout
        return None
