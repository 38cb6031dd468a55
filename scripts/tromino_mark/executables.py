"""A submission that needs no build: a compiled program, or a script with a "#!" line."""
from __future__ import annotations

import os
import shutil
from pathlib import Path

from . import NotMarked, Unfit
from .copies import has_run_bit
from .languages import LANGUAGE_NAMES


def start_of(path: Path) -> bytes:
    with path.open('rb') as file:
        return file.read(256)


def is_script(path: Path) -> bool:
    start = start_of(path)
    return start != b'' and b'\0' not in start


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
    return has_run_bit(source) and interpreter_of(source) is not None


def runs_nowhere(path: Path) -> bool:
    """An empty file, or a script whose "#!" line ends in CR."""
    line = start_of(path).partition(b'\n')[0]
    return line == b'' or (line.startswith(b'#!') and line.endswith(b'\r'))


def need_executable(path: Path) -> None:
    if not path.exists():
        raise Unfit('there is no such file')
    if not path.is_file():
        raise Unfit('it is neither a file nor a folder')
    start = start_of(path)
    if has_run_bit(path):
        return
    refusal = NotMarked if start else Unfit
    if not path.suffix or start.startswith((b'#!', b'\x7fELF')):
        raise refusal('it is not executable; try chmod +x')
    raise refusal(f'{path.name} is no executable, no archive, and no source file in '
                  + LANGUAGE_NAMES)


def command_of(path: Path) -> list[str]:
    """As a shell does, this runs a text with no "#!" line as a script."""
    is_bare_script = is_script(path) and not start_of(path).startswith(b'#!')
    return [shutil.which('bash') or 'sh', str(path)] if is_bare_script else [str(path)]
