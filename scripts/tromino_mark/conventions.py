"""The course's conventions: the options of tromino that say how a test and an answer look."""
from __future__ import annotations

import getopt
from typing import Dict, Iterable, Sequence

from . import Trouble

# By the option's full name. A flag has the value None.
Conventions = Dict[str, 'str | None']

# Any other option would redirect the checker's report, reshape it, or name another board.
WITH_VALUES = ('format', 'from', 'fields', 'base', 'origin', 'order', 'first', 'show', 'names',
               'hole-mark', 'width', 'separator', 'template', 'heading', 'impossible')
FLAGS = ('last', 'strict', 'force')
LETTERS = {'-f': 'format', '-w': 'width', '-d': 'separator'}
ALLOWED = (*WITH_VALUES, *FLAGS, 'random')
LAYOUTS = ('grid', 'csv', 'tsv', 'tiles', 'ascii')

ROW_FIELDS = ('row', 'y')
HOLE_FIELDS = (*ROW_FIELDS, 'col', 'column', 'x')


def refusal(cause: str) -> Trouble:
    return Trouble(f'after --, {cause}; only the options that say how an answer looks may stand '
                   'there, and those are --' + ', --'.join(sorted(ALLOWED)))


def parse_conventions(words: Sequence[str]) -> Conventions:
    # getopt has no optional values, so a bare --random gets an empty one.
    words = [word + '=' if len(word) > 2 and '--random'.startswith(word) else word
             for word in words]
    try:
        options, operands = getopt.getopt(
            words, 'f:w:d:', [*(name + '=' for name in (*WITH_VALUES, 'random')), *FLAGS])
    except getopt.GetoptError as error:
        raise refusal(str(error)) from None
    if operands:
        raise refusal(f"'{operands[0]}' is no option")
    conventions: Conventions = {}
    for option, value in options:
        name = LETTERS.get(option, option[2:])
        conventions[name] = value if value or name in WITH_VALUES else None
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


def as_options(conventions: Conventions, names: Iterable[str] = ALLOWED) -> list[str]:
    return [f'--{name}' if value is None else f'--{name}={value}'
            for name, value in conventions.items() if name in names]


def without(conventions: Conventions, *names: str) -> Conventions:
    return {name: value for name, value in conventions.items() if name not in names}


def fields_of(conventions: Conventions) -> list[str]:
    """What the numbers of a test are. With --random, a test holds only the size."""
    names = [name.strip() for name in (conventions.get('fields') or 'k,row,col').lower().split(',')]
    return [name for name in names if 'random' not in conventions or name not in HOLE_FIELDS]


def has_count(conventions: Conventions) -> bool:
    return fields_of(conventions)[:1] == ['count']


def for_one_test(conventions: Conventions) -> Conventions:
    """One test has no count above it."""
    if not has_count(conventions):
        return conventions
    return {**conventions, 'fields': (conventions['fields'] or '').partition(',')[2]}
