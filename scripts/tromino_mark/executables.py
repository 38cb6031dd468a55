"""A submission that is run where it lies: a compiled program, or a script with a "#!" line."""
from __future__ import annotations

import errno
import os
import shutil
import stat
from pathlib import Path

from . import Trouble, Unfit
from .languages import LANGUAGE_NAMES


def start_of(path: Path) -> bytes:
    with path.open('rb') as file:
        return file.read(256)


def interpreter_of(path: Path) -> Path | None:
    """That of "#!/bin/sh" or "#!/usr/bin/env -S python3 -u", if the line works here."""
    line = os.fsdecode(start_of(path).partition(b'\n')[0])
    if not line.startswith('#!') or line.endswith('\r') or '\0' in line:
        return None
    words = [word for word in line[2:].split() if Path(word).name != 'env' and word[0] != '-']
    found = shutil.which(words[0]) if words else None
    return None if found is None else Path(found)


def is_executable(source: Path) -> bool:
    """A source file may have its run bit by mistake, so it must name its interpreter too."""
    return os.access(source, os.X_OK) and interpreter_of(source) is not None


def command_of(path: Path) -> list[str]:
    if not path.exists():
        raise Unfit('there is no such file')
    if not path.is_file():
        raise Unfit('it is neither a file nor a folder')
    start = start_of(path)
    if os.access(path, os.X_OK):
        # As a shell does, run a text with no "#!" line as a script.
        is_bare_script = start != b'' and not start.startswith(b'#!') and b'\0' not in start
        return [shutil.which('bash') or 'sh', str(path)] if is_bare_script else [str(path)]
    if path.stat().st_mode & stat.S_IXUSR:  # as on a disk that is mounted with noexec
        raise Trouble(f'{path} is an executable, but cannot be run from there: '
                      + os.strerror(errno.EACCES))
    if not path.suffix or start.startswith((b'#!', b'\x7fELF')):
        raise Unfit('it is not executable; try chmod +x')
    raise Unfit('it is not executable, and its name is not that of a zip file, or of a source '
                f'file in {LANGUAGE_NAMES}')
