"""A whole class, as Canvas, Moodle or Blackboard gives it."""
from __future__ import annotations

import os
import re
from pathlib import Path, PurePath
from typing import NamedTuple, Sequence

from . import Trouble, Unfit
from .archives import Allowance, is_archive, unpack
from .submissions import Submission, is_code, is_litter

DOWNLOAD_MB_MAX = 4096
DOWNLOAD_FILES_MAX = 500_000

# A folder "Full Name_12_assignsubmission_file", or a file "Full Name_12_assignsubmission_file_a.c".
MOODLE = re.compile(r'(?P<student>.+?)_assignsubmission_[a-z]+(_(?P<file>.*))?', re.DOTALL)

# "Homework 3_user_attempt_2026-03-01-09-30-00_a.c". A receipt has ".txt" in place of "_a.c".
BLACKBOARD = re.compile(
    r'(?P<owner>.+?_.+?)_attempt_(?P<date>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)', re.DOTALL)

# "name_12_901_a.c" or "name_LATE_12_901_a.c"; "name_12_text.html" for an answer that was typed in;
# and "anon_Xy3zQ_901_a.c" where the marking is anonymous.
CANVAS = re.compile(
    r'(?:(?:LATE_)?(?P<anonymous>anon_[^\W_]+)|(?P<name>\w*?)(?:_LATE)?(?P<id>_\d+))'
    r'_(?:\d+_(?P<file>.+)|(?:text|link)\.html)', re.DOTALL)


class Entry(NamedTuple):
    """A file or a folder of the download."""
    path: Path
    student: str
    file: str | None  # its own name; empty for a whole folder, and None for the system's own page
    attempt: str = ''


def without_resubmission_number(name: str, siblings: Sequence[Path]) -> str:
    """Canvas makes "Main-1.java" of a "Main.java" that is handed in again. But the number is the
    student's own if another file asks for that name, as in #include "part-1.h"."""
    found = re.fullmatch(r'(.+)-\d+(\.[^.]+)', name)
    if found is None or any(os.fsencode(name) in path.read_bytes() for path in siblings):
        return name
    return found[1] + found[2]


def moodle_entries(paths: Sequence[Path]) -> list[Entry]:
    return [Entry(path, found['student'], found['file'] or ('' if path.is_dir() else None))
            for path in paths for found in [MOODLE.fullmatch(path.name)] if found]


def blackboard_entries(paths: Sequence[Path]) -> list[Entry]:
    matches = {path: found for path in paths
               for found in [BLACKBOARD.fullmatch(path.name)] if found}
    # Both a title and a user's name may hold "_". The title is what all the files share.
    owners = [found['owner'] for found in matches.values()]
    title_length = os.path.commonprefix(owners).rfind('_') + 1
    return [Entry(path, found['owner'][title_length:], found['file'], found['date'])
            for path, found in matches.items()]


def canvas_entries(paths: Sequence[Path]) -> list[Entry]:
    entries = [Entry(path, found['anonymous'] or found['name'] + found['id'], found['file'])
               for path in paths for found in [CANVAS.fullmatch(path.name)] if found]
    for index, entry in enumerate(entries):
        others = [other for other in entries if other.student == entry.student and other != entry]
        if entry.file is not None:
            code = [other.path for other in others if is_code(other.path) and other.path.is_file()]
            name = without_resubmission_number(entry.file, code)
            if all(other.file != name for other in others):
                entries[index] = entry._replace(file=name)
    return entries


def entries_in(folder: Path) -> list[Entry]:
    paths = [path for path in sorted(folder.iterdir()) if not is_litter(path.name)]
    entries: list[Entry] = []
    # Canvas is last, since a name from another system may fit its pattern too.
    for read in moodle_entries, blackboard_entries, canvas_entries:
        entries += read(paths)
        taken = {entry.path for entry in entries}
        paths = [path for path in paths if path not in taken]
    if not entries and len(paths) == 1 and paths[0].is_dir():  # it was unpacked, and zipped again
        return entries_in(paths[0])
    if paths:
        raise Trouble(f"'{paths[0].name}' is not named as Canvas, Moodle or Blackboard names a "
                      "student's work; move it away, or mark it as a program of its own")
    return entries


def submission_of(student: str, entries: Sequence[Entry]) -> Submission:
    """Of several attempts, the last one that holds a program counts."""
    attempts = [entry.attempt for entry in entries if entry.file is not None
                and (is_code(PurePath(entry.file)) or is_archive(PurePath(entry.file)))]
    last = max(attempts or [entry.attempt for entry in entries])
    parts: dict[PurePath, Path] = {}
    for entry in entries:
        if entry.attempt == last and entry.file is not None:
            name = PurePath(entry.file)
            # Two of one name both stay, the second under the name that the system gave it.
            if name in parts or name.name == '..':
                name = PurePath(entry.path.name)
            parts[name] = entry.path
    return Submission(student, parts=parts)


def read_download(path: Path, scratch: Path) -> list[Submission]:
    """A zip file is unpacked in `scratch`."""
    folder = path
    try:
        if not path.is_dir():
            folder = scratch
            folder.mkdir()
            unpack(path, folder, Allowance(DOWNLOAD_MB_MAX, DOWNLOAD_FILES_MAX))
        entries = entries_in(folder)
    except (Trouble, Unfit) as error:
        raise Trouble(f'--download {path}: {error}') from None
    if not entries:
        raise Trouble(f"--download {path}: it holds no student's work")
    return [submission_of(student, [entry for entry in entries if entry.student == student])
            for student in sorted({entry.student for entry in entries})]
