"""Unpacking a zip file, within a limit and within its own folder."""
from __future__ import annotations

import errno
import os
import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Callable, Collection

from . import Unfit

# Deeper or longer paths are past what Python's own functions, or the system's, can handle.
DEPTH_MAX = 40
PATH_BYTES_MAX = 1000

NAMES_ARE_UTF8 = 1 << 11  # a flag of an entry
ERRORS_OF_THE_MACHINE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.ENOMEM,
                         errno.EMFILE, errno.ENFILE, errno.EROFS)


@dataclass
class Allowance:
    """How much may be unpacked. Archives inside an archive draw on the same one."""
    megabytes: int
    files: int
    bytes_taken: int = 0
    files_taken: int = 0

    def take(self, size: int, files: int = 1) -> bool:
        if self.bytes_taken + size > self.megabytes << 20 or self.files_taken + files > self.files:
            return False
        self.bytes_taken += size
        self.files_taken += files
        return True


def is_archive(path: PurePath) -> bool:
    return path.suffix.lower() == '.zip'


def is_within_reach(path: PurePath) -> bool:
    return 0 < len(path.parts) <= DEPTH_MAX and len(os.fsencode(path)) <= PATH_BYTES_MAX


def inner_path(entry: zipfile.ZipInfo) -> PurePath:
    r"""Where an entry goes: "../a", "/a" and "a" are all "a", and "hw\a" is "hw/a"."""
    # Python reads a name that has no flag as code page 437, though a Mac writes UTF-8.
    name = os.fsdecode(entry.filename.encode(
        'utf-8' if entry.flag_bits & NAMES_ARE_UTF8 else 'cp437', 'replace'))
    return PurePath(*(part for part in name.replace('\\', '/').split('/') if part != '..'))


def extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, target: Path) -> None:
    """A link becomes a plain file, so that no later entry can be written through it."""
    if entry.filename.endswith(('/', '\\')):
        target.mkdir(parents=True, exist_ok=True)
        return
    if entry.compress_type == zipfile.ZIP_BZIP2:  # Python would unpack gigabytes in one piece
        raise zipfile.BadZipFile('it is packed with bzip2, and not in the usual way')
    target.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(entry) as packed, target.open('wb') as unpacked:
        shutil.copyfileobj(packed, unpacked, 1 << 12)


def unpack(path: Path, folder: Path, allowance: Allowance,
           choose: Callable[[Collection[PurePath]], list[PurePath]] = list) -> None:
    """Unpacks the entries that are chosen. No entry grows past the size that it states."""
    with path.open('rb') as file:
        try:
            with zipfile.ZipFile(file) as archive:
                entries = {inner_path(entry): entry for entry in archive.infolist()}
                chosen = choose([name for name in entries if is_within_reach(name)])
                if not allowance.take(sum(entries[name].file_size for name in chosen), len(chosen)):
                    raise Unfit(f'{path.name} is too large: it unpacks to more than '
                                f'{allowance.megabytes} MB or {allowance.files:,} files')
                for name in chosen:
                    extract(archive, entries[name], folder / name)
        except Unfit:
            raise
        except Exception as error:  # zipfile and its decoders have a dozen kinds for bad data
            if isinstance(error, OSError) and error.errno in ERRORS_OF_THE_MACHINE:
                raise
            cause = error.strerror if isinstance(error, OSError) and error.strerror else error
            raise Unfit(f'{path.name} is a broken zip file, and cannot be unpacked '
                        f'({cause})') from None
