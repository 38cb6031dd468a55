"""The file of tests."""
from __future__ import annotations

import os
import re
import sys
from pathlib import Path

from . import Trouble
from .checker import Checker, Test

# "3 2 6", "3,2,6" or "3 (2, 6)"; but not '"3","2","6"', "3.0,2.0,6.0" or "3,2,6,,".
PLAIN_LINE = re.compile(r'[ (]*[\dx-]+(([ ()]*[,;\t][ ()]*|[ ()]+)[\dx-]+)*[ )]*', re.ASCII)


def lines_of_tests(data: bytes, records: list[str], has_count: bool) -> list[str]:
    """What each program is given: the teacher's own line, where that is a whole, plain record."""
    text = data.decode('utf-8-sig', 'replace')
    lines = [line.partition('#')[0].rstrip() for line in re.split(r'\r\n|\r|\n', text)]
    lines = [line for line in lines if line.strip(' \t,;"')]
    if has_count:
        lines = lines[1:]
    if len(lines) != len(records):  # there is a header, or a record spans lines
        return records
    return [line if PLAIN_LINE.fullmatch(line) else record for line, record in zip(lines, records)]


def fill(template: str, test: Test, checker: Checker) -> str:
    def value(placeholder: re.Match[str]) -> str:
        if placeholder[1] not in ('k', 'size', 'rows', 'cols', 'row', 'col'):
            raise Trouble(f'{placeholder[0]} is no placeholder; they are '
                          '{k}, {size}, {rows}, {cols}, {row} and {col}')
        return checker.fact(test, placeholder[1])
    return re.sub(r'\{(\w+)\}', value, template)


def read_tests(path: str, template: str | None, arguments: str, checker: Checker) -> list[Test]:
    data = sys.stdin.buffer.read() if path == '-' else Path(path).read_bytes()
    try:
        records = checker.records(data)
    except Trouble as trouble:
        raise Trouble(f'{path}: {trouble}') from None
    if not records:
        raise Trouble(f'{path} has no test')
    lines = lines_of_tests(data, records, checker.has_count)
    tests = [Test(number, line, record.split())
             for number, (line, record) in enumerate(zip(lines, records), 1)]
    for test in tests:
        try:
            checker.vet(test)
            text = test.line + '\n' if template is None else fill(
                template.replace('\\n', '\n'), test, checker)
            test.input = os.fsencode(text if text[-1:] in ('', '\n') else text + '\n')
            test.arguments = fill(arguments, test, checker).split()
        except Trouble as trouble:
            raise Trouble(f'test {test.number}, {test.line}: {trouble}') from None
    return tests
