"""Text from students, which must stay text."""
from __future__ import annotations

import csv
import io
import re
import unicodedata
from typing import Iterable, Sequence


def is_unprintable(character: str) -> bool:
    reorders_text = '\u202a' <= character <= '\u202e' or '\u2066' <= character <= '\u2069'
    return reorders_text or unicodedata.category(character) in ('Cc', 'Zl', 'Zp')


def printable(line: str) -> str:
    """Spells out each control character but the tab, and keeps the letters of any script."""
    return ''.join(ascii(c)[1:-1] if is_unprintable(c) and c != '\t' else c for c in line)


def one_line(text: str) -> str:
    return ''.join('?' if is_unprintable(c) else c for c in text)


def shortened(line: str, most: int) -> str:
    return line if len(line) <= most else line[:most] + '...'


def decoded(data: bytes) -> str:
    return data.decode('utf-8', 'backslashreplace')


def listed(items: Sequence[str], conjunction: str) -> str:
    """Such as "C, Java or Go"."""
    return f' {conjunction} '.join(filter(None, [', '.join(items[:-1]), items[-1]]))


def csv_row(fields: Iterable[str]) -> str:
    # A spreadsheet would run "=1+1".
    cells = ["'" + text if re.match(r'\s*[-=+@]', text) else text for text in map(one_line, fields)]
    row = io.StringIO()
    csv.writer(row, lineterminator='\n').writerow(cells)
    return row.getvalue()
