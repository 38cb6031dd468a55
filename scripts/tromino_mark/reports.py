"""The folder of reports. Each file names its program and carries a checksum of itself. By those, a
later run knows that it wrote the file on that same program, and that nobody has added to it since.
"""
from __future__ import annotations

import os
import struct
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

from . import Trouble
from .scratch import scratch_folder
from .submissions import Submission
from .text import is_unprintable, one_line, printable

PNG_HEADER_BYTES = 33
STEM_BYTES_MAX = 200


def sealed_text(text: bytes) -> bytes:
    return b'Report by tromino-mark, checksum %08x\n' % zlib.crc32(text) + text


def png_seal(picture: bytes, tag: str) -> bytes:
    chunk = b'tEXtComment\0Picture by tromino-mark, checksum %08x, %s' % (zlib.crc32(picture),
                                                                          tag.encode())
    return struct.pack('>I', len(chunk) - 4) + chunk + struct.pack('>I', zlib.crc32(chunk))


def sealed_png(picture: bytes, tag: str) -> bytes:
    return picture[:PNG_HEADER_BYTES] + png_seal(picture, tag) + picture[PNG_HEADER_BYTES:]


def is_own_file(path: Path, tag: str) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    data = path.read_bytes()
    if path.suffix == '.png':
        picture = data[:PNG_HEADER_BYTES] + data[PNG_HEADER_BYTES + len(png_seal(b'', tag)):]
        return data == sealed_png(picture, tag)
    text = data.partition(b'\n')[2]
    return data == sealed_text(text) and text.partition(b'\n')[0].endswith(f' ({tag})'.encode())


def tag_of(submission: Submission, folder: Path) -> str:
    """Tells two programs called main.py apart, from wherever each was named. The path is taken from
    the reports, so that both may be moved; and it is hashed, since a report is sent out."""
    place = submission.name
    if submission.path is not None:
        place = os.path.relpath(submission.path.parent.resolve() / submission.path.name,
                                folder.resolve())
    return f'id {zlib.crc32(os.fsencode(place)):08x}'


def stem_of(submission: Submission, everyone: Sequence[Submission]) -> str:
    """The program's own name; or its path, if another program has that name too."""
    name = submission.short_name
    if any(other.name != submission.name and other.short_name == name for other in everyone):
        name = os.path.normpath(submission.name)
    name = ''.join('_' if c == '/' or is_unprintable(c) else c for c in name)
    while len(os.fsencode(name)) > STEM_BYTES_MAX:
        name = name[1:]
    visible = name.lstrip('.')
    return '_' * (len(name) - len(visible)) + visible


@dataclass(frozen=True)
class Report:
    name: str  # of its program
    tag: str
    text_path: Path
    picture_path: Path

    def need_room(self) -> None:
        for path in self.text_path, self.picture_path:
            if os.path.lexists(path) and not is_own_file(path, self.tag):
                raise Trouble(f'{path} is in the way: it is not a report on {self.name}, or it has '
                              'been changed; move it, or give -o another folder')

    def write(self, lines: list[str], picture: bytes | None) -> None:
        self.need_room()  # again, since marking a class takes a while
        if picture is not None:
            replace(self.picture_path, sealed_png(picture, self.tag))
        else:
            self.picture_path.unlink(missing_ok=True)
        lines = [f'Program: {one_line(self.name)} ({self.tag})', *lines]
        text = ''.join(printable(line) + '\n' for line in lines)
        replace(self.text_path, sealed_text(text.encode('utf-8', 'backslashreplace')))


def replace(path: Path, data: bytes) -> None:
    with scratch_folder(path.parent) as scratch:
        try:
            (scratch / 'new').write_bytes(data)
            os.replace(scratch / 'new', path)
        except OSError as error:
            raise Trouble(f'cannot write {path}: {error.strerror}') from None


def plan_reports(folder: Path, submissions: Sequence[Submission]) -> list[Report]:
    """Refuses a folder that cannot take every report, before any program is run."""
    reports = []
    taken: set[str] = set()
    for submission in submissions:
        stem = stem_of(submission, submissions)
        while stem.casefold() in taken:
            stem += '_'
        taken.add(stem.casefold())
        reports.append(Report(submission.name, tag_of(submission, folder),
                              folder / f'{stem}.txt', folder / f'{stem}.png'))
        reports[-1].need_room()
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    return reports
