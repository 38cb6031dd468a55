"""Unpacking a zip or a tar file, within a limit and within its own folder."""
from __future__ import annotations

import contextlib
import errno
import importlib
import itertools
import os
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO, Callable, Collection, Iterator, NamedTuple

from . import NotMarked

# Which kind it really is, only its content says. The last five are known so as to be named.
EXTENSIONS = ('.zip', '.tar', '.gz', '.tgz', '.bz2', '.tbz', '.tbz2', '.xz', '.txz',
              '.rar', '.7z', '.zst', '.tzst', '.zipx')

# Python may be built without such a module, so each is imported only when an archive needs it.
DECOMPRESSORS = {b'\x1f\x8b': 'gzip', b'BZh': 'bz2', b'\xfd7zXZ': 'lzma'}

# Deeper or longer paths are past what Python's own functions, or the system's, can handle. A name
# may have 255 bytes, and tools add to it.
DEPTH_MAX = 40
PATH_BYTES_MAX = 1000
NAME_BYTES_MAX = 200

# A tar file has no index, so what is left out of it has to be read too.
TAR_SLACK = 4

IS_ENCRYPTED, NAMES_ARE_UTF8 = 1, 1 << 11  # flags of a zip file's entry
ERRORS_OF_THE_MACHINE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.ENOMEM,
                         errno.EMFILE, errno.ENFILE, errno.EROFS)


class TooLarge(Exception):
    pass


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

    def __str__(self) -> str:
        return f'{self.megabytes} MB or {self.files:,} files'


class Member(NamedTuple):
    """A plain file or a folder of an archive."""
    name: str
    size: int
    open: Callable[[], IO[bytes] | None] | None  # none for a folder


def is_archive(path: PurePath) -> bool:
    return path.suffix.lower() in EXTENSIONS


def is_within_reach(path: PurePath) -> bool:
    return 0 < len(path.parts) <= DEPTH_MAX and len(os.fsencode(path)) <= PATH_BYTES_MAX


def as_text(name: bytes) -> str:
    """A Mac writes UTF-8 and Windows a code page, and javac and node can open only the first."""
    try:
        return name.decode()
    except UnicodeDecodeError:
        return name.decode('cp437')


def usable_name(name: str) -> str:
    """A name that is too long keeps its start and its extension, and still differs from others."""
    data = as_text(os.fsencode(name)).encode()
    if len(data) <= NAME_BYTES_MAX:
        return os.fsdecode(data)
    extension = os.fsencode(PurePath(name).suffix[:10])
    start = data[:NAME_BYTES_MAX - 60].decode(errors='ignore').encode()
    return os.fsdecode(start + b'~%08x' % zlib.crc32(data) + extension)


def usable_path(path: PurePath) -> PurePath:
    return PurePath(*map(usable_name, path.parts))


def inner_path(name: str) -> PurePath:
    r"""Where a member goes: "../a", "/a" and "a" are all "a", and "hw\a" is "hw/a"."""
    parts = name.partition('\0')[0].replace('\\', '/').split('/')
    return PurePath(*(as_text(os.fsencode(part)) for part in parts if part != '..'))


def open_in_zip(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    if entry.flag_bits & IS_ENCRYPTED:
        raise zipfile.BadZipFile('it is encrypted')
    if entry.compress_type == zipfile.ZIP_BZIP2:  # Python would unpack gigabytes in one piece
        raise zipfile.BadZipFile('it is packed with bzip2, and not in the usual way')
    return archive.open(entry)


@contextlib.contextmanager
def zip_members(file: IO[bytes]) -> Iterator[list[Member]]:
    """A link becomes a plain file, so that no later member can be written through it."""
    def member(entry: zipfile.ZipInfo) -> Member:
        # Python has read the name's bytes as code page 437, unless they are flagged.
        name = os.fsdecode(entry.orig_filename.encode(
            'utf-8' if entry.flag_bits & NAMES_ARE_UTF8 else 'cp437'))
        is_folder = name.endswith(('/', '\\'))
        return Member(name, entry.file_size,
                      None if is_folder else partial(open_in_zip, archive, entry))

    with zipfile.ZipFile(file) as archive:
        yield list(map(member, archive.infolist()))


@contextlib.contextmanager
def tar_members(data: IO[bytes], scratch: Path, allowance: Allowance) -> Iterator[list[Member]]:
    """Links and devices are left out."""
    with tempfile.TemporaryFile(dir=scratch) as plain:
        for block in iter(partial(data.read, 1 << 16), b''):
            plain.write(block)
            if plain.tell() > TAR_SLACK * allowance.megabytes << 20:
                raise TooLarge
        plain.seek(0)
        with tarfile.TarFile(fileobj=plain) as archive:
            entries = list(itertools.islice(archive, TAR_SLACK * allowance.files + 1))
            if len(entries) > TAR_SLACK * allowance.files:
                raise TooLarge
            yield [Member(entry.name, max(entry.size, 0),
                          partial(archive.extractfile, entry) if entry.isfile() else None)
                   for entry in entries if entry.isfile() or entry.isdir()]


@contextlib.contextmanager
def members_of(file: IO[bytes], scratch: Path, allowance: Allowance) -> Iterator[list[Member]]:
    start = file.read(tarfile.BLOCKSIZE)
    file.seek(0)
    decompressed = [importlib.import_module(module).open(file)
                    for magic, module in DECOMPRESSORS.items() if start.startswith(magic)]
    if decompressed or start[257:].startswith(b'ustar'):
        members = tar_members(decompressed[0] if decompressed else file, scratch, allowance)
    elif start.startswith(b'PK') or zipfile.is_zipfile(file):
        members = zip_members(file)
    else:
        raise tarfile.ReadError('it is neither a zip nor a tar file')
    with members as listed:
        yield listed


def extract(member: Member, target: Path) -> None:
    packed = member.open and member.open()
    (target if packed is None else target.parent).mkdir(parents=True, exist_ok=True)
    if packed is not None:
        with packed, target.open('wb') as unpacked:
            shutil.copyfileobj(packed, unpacked, 1 << 12)


def unpack(path: Path, name: str, folder: Path, allowance: Allowance,
           choose: Callable[[Collection[PurePath]], list[PurePath]] = list) -> list[PurePath]:
    """Unpacks the members that are chosen, each to its usable path, and returns their own paths.
    No member grows past the size that it states."""
    folder.mkdir(parents=True, exist_ok=True)
    with path.open('rb') as file:
        try:
            with members_of(file, folder, allowance) as listed:
                members = {inner_path(member.name): member for member in listed}
                chosen = choose([each for each in members if is_within_reach(usable_path(each))])
                if not allowance.take(sum(members[each].size for each in chosen), len(chosen)):
                    raise TooLarge
                for each in chosen:
                    extract(members[each], folder / usable_path(each))
                return chosen
        except TooLarge:
            raise NotMarked(f'{name} is too large: it unpacks to more than {allowance}') from None
        except ImportError as lack:
            raise NotMarked(f'{name} cannot be unpacked by this Python ({lack})') from None
        except Exception as error:  # the modules and their decoders have many kinds for bad data
            if isinstance(error, OSError) and error.errno in ERRORS_OF_THE_MACHINE:
                raise
            cause = error.strerror if isinstance(error, OSError) and error.strerror else error
            raise NotMarked(f'{name} cannot be unpacked ({cause})') from None
