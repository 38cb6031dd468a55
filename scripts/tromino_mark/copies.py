"""The files among which a program runs. It may change them, and its next run does not see that."""
from __future__ import annotations

import os
import shutil
import stat
import time
from pathlib import Path, PurePath
from typing import Iterator, Mapping, NamedTuple

from .scratch import remove

RUN_BITS = stat.S_IXUSR | stat.S_IXGRP | stat.S_IXOTH

# A write in the same tick of the clock as our copying would not change a file's time.
BACKDATING_SECONDS = 60


def has_run_bit(path: Path) -> bool:
    """Its copy is what runs, so the disk that it lies on need not allow that."""
    return bool(path.stat().st_mode & RUN_BITS)


def copy_file(origin: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(origin, target)
    if has_run_bit(origin):
        target.chmod(stat.S_IRWXU)


def unlock(*folders: Path) -> None:
    """A program that is not confined may have changed a folder's mode."""
    for folder in folders:
        folder.mkdir(exist_ok=True)
        folder.chmod(stat.S_IRWXU)


class Stamp(NamedTuple):
    """It differs once a file has been written, replaced or linked."""
    inode: int
    size: int
    written: int
    changed: int


def stamp_of(path: Path) -> Stamp:
    status = path.lstat()
    return Stamp(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


class RunCopy:
    """A submission may have 100 MB, so only what a run has changed is copied again."""

    def __init__(self, top: Path, origins: Mapping[PurePath, Path]) -> None:
        """An origin is a file, a folder whose content is listed too, or a link that stays one."""
        self.top = top
        self.folders = {PurePath()}
        self.origins: dict[PurePath, Path] = {}  # of all else
        self.stamps: dict[PurePath, Stamp] = {}  # of those that are in place
        self.include(origins)

    def include(self, origins: Mapping[PurePath, Path]) -> None:
        """Adds those whose names are free. They are in place after the next refresh."""
        for name, origin in origins.items():
            if name in self.folders or any(each in self.origins for each in (name, *name.parents)):
                continue
            self.folders.update(name.parents)
            if origin.is_dir() and not origin.is_symlink():
                self.folders.add(name)
            else:
                self.origins[name] = origin

    def caches_in(self, home: PurePath) -> list[Path]:
        """A library keeps its cache in a hidden folder of the home folder, such as ~/.cache."""
        with os.scandir(self.top / home) as entries:
            return [Path(entry.path) for entry in entries
                    if entry.name.startswith('.') and entry.is_dir(follow_symlinks=False)
                    and home / entry.name not in self.folders]

    def sweep(self, folder: PurePath, home: PurePath,
              intact: dict[PurePath, Stamp]) -> Iterator[PurePath]:
        """Removes what is new or changed, but for the caches. It follows no link."""
        unlock(self.top / folder)
        caches = self.caches_in(home) if folder == home else []
        for path in sorted((self.top / folder).iterdir()):
            name = folder / path.name
            if name in self.folders and path.is_dir() and not path.is_symlink():
                yield from self.sweep(name, home, intact)
            elif self.stamps.get(name) == stamp_of(path):
                intact[name] = self.stamps[name]
            elif path not in caches or name in self.origins:
                remove(path)
                yield name

    def refresh(self, home: PurePath) -> list[PurePath]:
        """Puts all back as it was handed in. Returns what a run had written."""
        intact: dict[PurePath, Stamp] = {}
        written = list(self.sweep(PurePath(), home, intact))
        self.stamps = intact
        for folder in sorted(self.folders):
            (self.top / folder).mkdir(exist_ok=True)
        for name in self.origins.keys() - intact.keys():
            self.place(name)
        return written

    def place(self, name: PurePath) -> None:
        origin, target = self.origins[name], self.top / name
        if origin.is_symlink():
            target.symlink_to(os.readlink(origin))
        else:
            copy_file(origin, target)
            earlier = time.time() - BACKDATING_SECONDS
            os.utime(target, (earlier, earlier))
        self.stamps[name] = stamp_of(target)
