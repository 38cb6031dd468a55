"""The checker, and the course's conventions for it."""
from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Sequence

from . import Trouble
from .runner import signal_name
from .text import decoded

# The options that say how an answer looks, each with whether it needs a value. Any other would
# redirect the report, reshape it, or name another board.
CONVENTIONS = {
    'format': True, 'from': True, 'fields': True, 'base': True, 'origin': True, 'order': True,
    'first': True, 'show': True, 'names': True, 'hole-mark': True, 'width': True,
    'separator': True, 'template': True, 'heading': True, 'impossible': True,
    'random': False, 'last': False, 'strict': False, 'force': False,
}
LETTERS = {'f': 'format', 'w': 'width', 'd': 'separator'}
LAYOUTS = ('grid', 'csv', 'tsv', 'tiles', 'ascii')
HOLE_FIELDS = ('row', 'col', 'column', 'x', 'y')


def split_option(word: str) -> tuple[str, str | None]:
    """The full name and the attached value of "--base=0", "--sep" or "-w3"."""
    if word.startswith('--'):
        name, equals, value = word[2:].partition('=')
        names = [name] if name in CONVENTIONS else [n for n in CONVENTIONS if n.startswith(name)]
        if len(names) == 1:
            return names[0], value if equals else None
    elif word[:1] == '-' and word[1:2] in LETTERS:
        return LETTERS[word[1]], word[2:] or None
    raise Trouble(f"'{word}' cannot follow --, since it does not say how an answer looks; "
                  'the options that do are --' + ', --'.join(sorted(CONVENTIONS)))


def parse_conventions(words: list[str]) -> dict[str, str | None]:
    conventions: dict[str, str | None] = {}
    rest = iter(words)
    for word in rest:
        name, value = split_option(word)
        if CONVENTIONS[name] and value is None:
            value = next(rest, None)
            if value is None:
                raise Trouble(f'--{name} needs a value')
        conventions[name] = value
    # The report's own format is JSON, so --from has to name the layout.
    layout = conventions.pop('format', None)
    if layout is not None and layout.lower() not in LAYOUTS:
        raise Trouble(f'--format {layout} is no layout of an answer; it must be one of '
                      + ', '.join(LAYOUTS))
    if 'template' in conventions or (layout or '').lower() == 'tiles':
        conventions['from'] = 'tiles'
    elif layout is not None:
        conventions.setdefault('from', layout)
    return conventions


def as_options(conventions: dict[str, str | None], names: Sequence[str]) -> list[str]:
    return [f'--{name}' if value is None else f'--{name}={value}'
            for name, value in conventions.items() if name in names]


def find_tromino() -> str:
    here = Path(sys.argv[0]).absolute().parent
    for path in (here / 'tromino', here.parent / 'tromino', Path(shutil.which('tromino') or '')):
        if path.is_file() and os.access(path, os.X_OK):
            return str(path.absolute())
    raise Trouble('cannot find tromino beside this script or on the PATH')


@dataclass
class Test:
    number: int
    line: str  # as the file has it, or else as "tromino -f record" writes it
    operands: list[str]  # that name its board
    input: bytes = b''
    arguments: list[str] = field(default_factory=list)


@dataclass
class Verdict:
    is_ok: bool
    reason: str
    has_board: bool  # of any size


class Checker:
    """Every call of tromino. Whatever goes wrong with one is trouble, and never a mark."""

    # The reasons for an "error" verdict that an output cannot be blamed for.
    OWN_FAILURES = ('not enough memory', 'locale is missing', 'cannot read')

    def __init__(self, conventions: dict[str, str | None]) -> None:
        self.program = find_tromino()
        self.in_file = dict(conventions)  # as the file of tests is read
        self.in_test = dict(conventions)  # as one test is, which has no count above it
        fields = [name.strip() for name in (conventions.get('fields') or 'k').lower().split(',')]
        self.has_count = fields[0] == 'count'
        if self.has_count:
            self.in_test['fields'] = ','.join(fields[1:])
        if 'random' in conventions:  # then a test holds only the size
            self.in_file['fields'] = ','.join(name for name in fields if name not in HOLE_FIELDS)

    def call(self, words: list[str], data: bytes) -> subprocess.CompletedProcess[bytes]:
        call = subprocess.run([self.program, *words], input=data, capture_output=True)
        if call.returncode < 0:
            raise Trouble(f'tromino was killed by {signal_name(-call.returncode)}')
        return call

    @staticmethod
    def complaint(call: subprocess.CompletedProcess[bytes]) -> str:
        text = re.sub(r'^tromino: ', '', decoded(call.stderr).strip())
        return text or f'tromino ended with status {call.returncode}, and gave no answer'

    def options(self, *but: str) -> list[str]:
        return as_options(self.in_test, [name for name in CONVENTIONS if name not in but])

    def records(self, data: bytes) -> list[str]:
        """Each board of a file of tests, as one line."""
        options = as_options(self.in_file, ('fields', 'base', 'origin'))
        call = self.call(['-f', 'record', *options], data)
        if call.returncode != 0:
            raise Trouble(self.complaint(call))
        records = decoded(call.stdout).splitlines()
        return records[1:] if self.has_count else records

    def vet(self, test: Test) -> None:
        """Refuses a test that no answer could pass under these conventions."""
        call = self.call(['--check', os.devnull, '--boards', '-', *self.options('last')],
                         ' '.join(test.operands).encode())
        if call.returncode not in (0, 1):
            raise Trouble(re.sub(r'^(/dev/null|line 1): ', '', self.complaint(call)))

    def fact(self, test: Test, name: str) -> str:
        """The value of a placeholder such as {row}, in the course's conventions."""
        has_free_hole = 'random' in self.in_test and self.in_test['random'] is None
        if has_free_hole and name in ('row', 'col'):
            raise Trouble(f'with --random each program picks the hole, so there is no {{{name}}}')
        options = as_options(self.in_test, ('fields', 'base', 'origin', 'random'))
        call = self.call(['-f', 'record', f'--heading={{{name}}}', *options, *test.operands], b'')
        if call.returncode != 0 or not call.stdout:
            raise Trouble(self.complaint(call).replace('; use {n}', ''))
        return decoded(call.stdout).splitlines()[0]

    def judge(self, test: Test, output: bytes) -> Verdict:
        call = self.call(['-f', 'json', '--check', '-', *self.options(), *test.operands], output)
        try:
            report = json.loads(call.stdout)
            verdict, reason, boards = report['verdict'], report['reason'], report['boards']
            is_consistent = call.returncode == ('ok', 'wrong', 'error').index(verdict)
        except (ValueError, KeyError, TypeError):
            is_consistent = False
        if not is_consistent or (verdict == 'error' and any(
                words in reason for words in self.OWN_FAILURES)):
            raise Trouble('the checker failed: ' + self.complaint(call))
        return Verdict(verdict == 'ok', re.sub(r'^-: ', '', reason), boards > 0)

    def explain(self, test: Test, output: bytes) -> list[str]:
        """The whole report on a wrong output."""
        call = self.call(['--check', '-', *self.options(), *test.operands], output)
        return [re.sub(r'^(tromino: )?-:', 'output:', line)
                for line in decoded(call.stdout + call.stderr).splitlines()]

    def draw(self, test: Test, output: bytes) -> bytes | None:
        for look in (['--axes', '--labels'], ['--axes']):  # a picture cannot draw every label
            call = self.call(['-f', 'png', *look, '--read', '-', '--last',
                              *self.options('strict', 'order'), *test.operands], output)
            if call.returncode in (0, 1) and call.stdout:
                return call.stdout
        return None
