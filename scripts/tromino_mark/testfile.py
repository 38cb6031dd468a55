"""The file of tests, and what a program is given for each."""
from __future__ import annotations

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from . import Trouble
from .checker import Checker
from .conventions import for_one_test, has_count
from .text import decoded, listed

PLACEHOLDERS = ('{k}', '{size}', '{rows}', '{cols}', '{row}', '{col}', '{x}', '{y}')
OTHER_NAMES = {'x': 'col', 'y': 'row'}

# "3 2 6", "3,2,6" or "3 (2, 6)"; but not '"3","2","6"', "3.0,2.0,6.0" or "3,2,6,,".
PLAIN_LINE = re.compile(r'[ (]*[\dx-]+(([ ()]*[,;\t][ ()]*|[ ()]+)[\dx-]+)*[ )]*', re.ASCII)


@dataclass(frozen=True)
class Test:
    number: int
    line: str  # as the file has it, or else as "tromino -f record" writes it
    board: tuple[str, ...]  # the operands that name it
    input: bytes
    arguments: tuple[str, ...]

    def as_given(self) -> list[str]:
        """The lines in which a report shows what the program gets."""
        arguments = ['arguments: ' + ' '.join(self.arguments)] if self.arguments else []
        return arguments + ['input: ' + line for line in decoded(self.input).splitlines()]


@dataclass(frozen=True)
class Templates:
    """Those of -i and -a."""
    input: str | None = None
    arguments: str = ''


def lines_of_tests(data: bytes, records: list[str], is_counted: bool) -> list[str]:
    """What each program is given: the teacher's own line, where that is a whole, plain record."""
    text = data.decode('utf-8-sig', 'replace')
    lines = [line.partition('#')[0].rstrip() for line in re.split(r'\r\n|\r|\n', text)]
    lines = [line for line in lines if line.strip(' \t,;"')]
    if is_counted:
        lines = lines[1:]
    if len(lines) != len(records):  # there is a header, or a record spans lines
        return records
    return [line if PLAIN_LINE.fullmatch(line) else record for line, record in zip(lines, records)]


def fill(template: str, board: tuple[str, ...], checker: Checker) -> str:
    def value(placeholder: re.Match[str]) -> str:
        if placeholder[0] not in PLACEHOLDERS:
            raise Trouble(f'{placeholder[0]} is no placeholder; they are '
                          + listed(PLACEHOLDERS, 'and'))
        name = OTHER_NAMES.get(placeholder[1], placeholder[1])
        has_free_hole = checker.conventions.get('random', 'absent') is None
        if has_free_hole and name in ('row', 'col'):
            raise Trouble('with --random each program picks the hole, so there is no '
                          + placeholder[0])
        fact = checker.fact(board, name)
        if fact is None:
            raise Trouble(f'this board has no {placeholder[0]}')
        return fact
    return re.sub(r'\{(\w+)\}', value, template)


def make_test(number: int, line: str, record: str, templates: Templates, checker: Checker) -> Test:
    board = tuple(record.split())
    objection = checker.objection(board)
    if objection:
        raise Trouble(objection)
    text = line if templates.input is None else fill(
        templates.input.replace('\\n', '\n'), board, checker)
    return Test(number, line, board, os.fsencode(text if text[-1:] in ('', '\n') else text + '\n'),
                tuple(fill(templates.arguments, board, checker).split()))


def read_tests(path: str, templates: Templates, checker: Checker) -> list[Test]:
    data = sys.stdin.buffer.read() if path == '-' else Path(path).read_bytes()
    try:
        records = checker.records(data)
    except Trouble as trouble:
        raise Trouble(f'{path}: {trouble}') from None
    if not records:
        raise Trouble(f'{path} has no test')
    lines = lines_of_tests(data, records, has_count(checker.conventions))
    checker = checker.under(for_one_test(checker.conventions))
    tests = []
    for number, (line, record) in enumerate(zip(lines, records), 1):
        try:
            tests.append(make_test(number, line, record, templates, checker))
        except Trouble as trouble:
            raise Trouble(f'test {number}, {line}: {trouble}') from None
    return tests
