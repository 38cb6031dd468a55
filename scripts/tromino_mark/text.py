"""Text from students, which must stay text."""
from __future__ import annotations

import re
import unicodedata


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


def csv_field(text: str) -> str:
    text = one_line(text)
    if re.match(r'\s*[-=+@]', text):  # a spreadsheet would run "=1+1"
        text = "'" + text
    if ',' in text or '"' in text:
        text = '"' + text.replace('"', '""') + '"'
    return text
