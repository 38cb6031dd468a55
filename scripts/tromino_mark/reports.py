"""The folder of reports. Each file carries a checksum of itself, by which a later run knows that it
wrote the file, and that nobody has added to it since.
"""
from __future__ import annotations

import os
import re
import struct
import tempfile
import zlib
from pathlib import Path
from typing import Iterator, Sequence

from . import Trouble
from .checker import Test
from .runner import Run, scratch_folder
from .text import decoded, is_unprintable, printable, shortened

PNG_HEADER_BYTES = 33


def sealed_text(text: bytes) -> bytes:
    return b'Report by tromino-mark, checksum %08x\n' % zlib.crc32(text) + text


def png_seal(picture: bytes) -> bytes:
    chunk = b'tEXtComment\0Picture by tromino-mark, checksum %08x' % zlib.crc32(picture)
    return struct.pack('>I', len(chunk) - 4) + chunk + struct.pack('>I', zlib.crc32(chunk))


def sealed_png(picture: bytes) -> bytes:
    return picture[:PNG_HEADER_BYTES] + png_seal(picture) + picture[PNG_HEADER_BYTES:]


def is_unsealed_report(path: Path) -> bool:
    """Release 1.1 had no checksums. It drew the picture, and then closed the text with the mark."""
    text = path.with_suffix('.txt')
    if not text.is_file() or path.stat().st_mtime > text.stat().st_mtime:
        return False
    report = re.fullmatch(rb'(?s)(test \d+: .*\n\n)?\d+ of \d+ tests passed[^\n]*\n',
                          text.read_bytes())
    return report is not None and (path == text or report[1] is not None)


def is_own_file(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    data = path.read_bytes()
    picture = data[:PNG_HEADER_BYTES] + data[PNG_HEADER_BYTES + len(png_seal(b'')):]
    return (data in (sealed_text(data.partition(b'\n')[2]), sealed_png(picture))
            or is_unsealed_report(path))


class Reports:
    def __init__(self, folder: Path, programs: list[str]) -> None:
        """Refuses a folder that cannot take every report, before any program is run."""
        self.folder = folder
        self.stems: list[str] = []
        for program in programs:
            self.stems.append(self.stem_for(program, programs))
        for index in range(len(programs)):
            for path in self.paths(index):
                self.need_room(path)
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()

    def stem_for(self, program: str, programs: list[str]) -> str:
        """The program's own name; or its path, if another program has that name too."""
        name = Path(os.path.abspath(program)).name
        if any(other != program and Path(other).name == name for other in programs):
            name = os.path.normpath(program)
        name = ''.join('_' if c == '/' or is_unprintable(c) else c for c in name)
        while name.casefold() in map(str.casefold, self.stems):
            name += '_'
        return name

    def paths(self, index: int) -> tuple[Path, Path]:
        return self.folder / f'{self.stems[index]}.txt', self.folder / f'{self.stems[index]}.png'

    @staticmethod
    def need_room(path: Path) -> None:
        if os.path.lexists(path) and not is_own_file(path):
            raise Trouble(f'{path} is in the way, and is not as tromino-mark wrote it; '
                          'move it, or give -o another folder')

    def replace(self, path: Path, data: bytes) -> None:
        with scratch_folder(self.folder) as scratch:
            try:
                (scratch / 'new').write_bytes(data)
                os.replace(scratch / 'new', path)
            except OSError as error:
                raise Trouble(f'cannot write {path}: {error.strerror}') from None

    def write(self, index: int, lines: list[str], picture: bytes | None) -> None:
        text_path, picture_path = self.paths(index)
        self.need_room(text_path)  # again, since marking a class takes a while
        self.need_room(picture_path)
        if picture is not None:
            self.replace(picture_path, sealed_png(picture))
        else:
            picture_path.unlink(missing_ok=True)
        text = ''.join(printable(line) + '\n' for line in lines)
        self.replace(text_path, sealed_text(text.encode('utf-8', 'backslashreplace')))


def excerpt(data: bytes, cited: Sequence[int] = ()) -> Iterator[tuple[int | None, str]]:
    """Numbered lines: the start, the end, and those round each cited one. A gap has no number."""
    first, last, near, columns = 70, 10, 2, 500
    lines = data.splitlines()  # at LF, CRLF and CR, as tromino counts them
    shown = {*range(1, first + 1), *range(len(lines) - last + 1, len(lines) + 1)}
    for number in cited:
        shown.update(range(number - near, number + near + 1))
    previous = 0
    for number in sorted(n for n in shown if 1 <= n <= len(lines)):
        if number > previous + 1:
            yield None, f'({number - previous - 1} lines are left out)'
        yield number, shortened(decoded(lines[number - 1][:4 * columns]), columns)
        previous = number


def describe_failure(test: Test, run: Run, failure: str, faults: list[str]) -> list[str]:
    """One part of a report, with all that the student needs to see what happened."""
    lines = [f'test {test.number}: {test.line}']
    if test.arguments:
        lines.append('arguments: ' + ' '.join(test.arguments))
    lines += ['input: ' + line for line in decoded(test.input).splitlines()]
    lines += ['failed: ' + failure] + faults
    cited = [int(found[1]) for line in faults for found in re.finditer(r'^output:(\d+):', line)]
    if run.output:
        lines.append('The output, with the numbers of its lines:')
    lines += [f'{number or "":>5} | {line}' for number, line in excerpt(run.output, cited)]
    lines += ['standard error: ' + line for _, line in excerpt(run.errors)]
    return lines + ['']
