"""The usual ways in which a program wants to be told its board, and each test put in such a way."""
from __future__ import annotations

import enum
import itertools
import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from .checker import Checker
from .conventions import HOLE_FIELDS, ROW_FIELDS, Conventions, fields_of, without
from .testfile import Templates, Test, make_test
from .text import decoded

NUMBER = re.compile(r'\d+')


class Layout(enum.Enum):
    AS_GIVEN = ''
    ONE_LINE = 'is given the numbers on one line, with blanks between them'
    TWO_LINES = 'is given the size and the hole on separate lines'
    THREE_LINES = 'is given each number on a line of its own'
    ARGUMENTS = 'is given the numbers as arguments'


class Square(NamedTuple):
    """A board that is named by its size and, unless the programs pick it, its hole."""
    k: int | None  # none if the side is no power of 2
    side: int
    hole: tuple[int, ...]  # its row and its column, from 0


# A 2x2 board fits several conventions. Here the hole is off both diagonals, and all numbers differ.
TRIAL_SQUARE = Square(3, 8, (1, 4))


def base_of(conventions: Conventions) -> int:
    return int(conventions.get('base') or 1)


def square_of(test: Test, checker: Checker) -> Square | None:
    k, side = (checker.fact(test.board, name) for name in ('k', 'size'))
    names = () if 'random' in checker.conventions else ('row', 'col')
    hole = [checker.fact(test.board, name) or '' for name in names]
    if side is None or not all(map(str.isdigit, [side, *hole])):  # "4x6", or a block cut away
        return None
    return Square(None if k is None else int(k), int(side),
                  tuple(int(number) - base_of(checker.conventions) for number in hole))


def with_numbers(text: str, numbers: list[str]) -> str:
    """Keeps the form of "3 (2, 6)" or of "-k 3 -r 2 -c 6", if it has as many numbers."""
    if len(NUMBER.findall(text)) != len(numbers):
        return text
    supply = iter(numbers)
    return NUMBER.sub(lambda _: next(supply), text)


@dataclass(frozen=True)
class Way:
    takes_side: bool
    base: int
    size_is_last: bool
    column_is_first: bool
    layout: Layout = Layout.AS_GIVEN

    def groups(self, square: Square) -> list[list[str]]:
        """The size and the hole, in their order."""
        size = [str(square.side if self.takes_side or square.k is None else square.k)]
        hole = [str(number + self.base) for number in square.hole]
        if self.column_is_first:
            hole.reverse()
        return [group for group in ([hole, size] if self.size_is_last else [size, hole]) if group]

    def numbers(self, square: Square) -> list[str]:
        return [number for group in self.groups(square) for number in group]

    def conventions(self, course: Conventions) -> Conventions:
        """Those under which an answer to restate() is judged."""
        return {**without(course, 'fields'), 'base': str(self.base)}

    def restate(self, test: Test, square: Square) -> Test:
        numbers = self.numbers(square)
        text = {
            Layout.ONE_LINE: ' '.join(numbers) + '\n',
            Layout.TWO_LINES: ''.join(' '.join(group) + '\n' for group in self.groups(square)),
            Layout.THREE_LINES: ''.join(number + '\n' for number in numbers),
        }.get(self.layout, with_numbers(decoded(test.input), numbers))
        arguments = (numbers if self.layout is Layout.ARGUMENTS else
                     with_numbers(' '.join(test.arguments), numbers).split())
        board = (f'{square.side}x{square.side}', *(str(each + self.base) for each in square.hole))
        return replace(test, board=board, input=text.encode(), arguments=tuple(arguments))

    def changes_from(self, usual: Way) -> list[str]:
        """Each completes "if it ..."."""
        changes = []
        if self.takes_side != usual.takes_side:
            changes.append('is given the side' if self.takes_side else 'is given the exponent K')
        if self.size_is_last != usual.size_is_last:
            changes.append('is given the size ' + ('last' if self.size_is_last else 'first'))
        if self.layout is not Layout.AS_GIVEN:
            changes.append(self.layout.value)
        if self.base != usual.base:
            changes.append(f'counts from {self.base}')
        return changes

    def is_like(self, other: Way | None) -> bool:
        """Whether they differ in nothing but the base."""
        return replace(self, base=1 - self.base) == other

    def neighbors(self) -> list[Way]:
        """This way and all the others, with the fewest changes first."""
        ways = [Way(takes_side, base, size_is_last, self.column_is_first, layout)
                for size_is_last, layout, base, takes_side
                in itertools.product((self.size_is_last, not self.size_is_last), Layout,
                                     (self.base, 1 - self.base), (False, True))]
        return sorted(ways, key=lambda way: len(way.changes_from(self)))


def way_of_fields(conventions: Conventions) -> Way:
    fields = fields_of(conventions)
    hole = [name for name in fields if name in HOLE_FIELDS]
    return Way(takes_side='k' not in fields, base=base_of(conventions),
               size_is_last=fields[0] in HOLE_FIELDS,
               column_is_first=bool(hole) and hole[0] not in ROW_FIELDS)


def trial_test(model: Test, templates: Templates, checker: Checker) -> tuple[Test, Square]:
    """The trial board, as the course would give it."""
    is_free = 'random' in checker.conventions
    square = TRIAL_SQUARE._replace(hole=()) if is_free else TRIAL_SQUARE
    row, column = (number + base_of(checker.conventions) for number in TRIAL_SQUARE.hole)
    values = {'k': square.k, **dict.fromkeys(HOLE_FIELDS, column), **dict.fromkeys(ROW_FIELDS, row)}
    operands = [str(values.get(name, square.side)) for name in fields_of(checker.conventions)]
    line = with_numbers(model.line, operands)
    record = ' '.join(operands)
    return make_test(0, record if line == model.line else line, record, templates, checker), square


def usual_way(test: Test, square: Square, conventions: Conventions) -> Way:
    """That of the course. With -i or -a it may differ from that of the file of tests."""
    of_fields = way_of_fields(conventions)
    given = [NUMBER.findall(' '.join(test.arguments)), NUMBER.findall(decoded(test.input))]
    ways = [of_fields, *(Way(takes_side, of_fields.base, size_is_last, column_is_first)
                         for takes_side, size_is_last, column_is_first
                         in itertools.product((False, True), repeat=3))]
    return next((way for numbers in given for way in ways if way.numbers(square) == numbers),
                of_fields)
