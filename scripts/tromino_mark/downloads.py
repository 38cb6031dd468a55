"""A whole class, as Canvas, Moodle or Blackboard gives it."""
from __future__ import annotations

import os
import re
from pathlib import Path, PurePath
from typing import Mapping, NamedTuple, Sequence

from . import NotMarked, Trouble
from .archives import Allowance, is_archive, unpack, usable_name
from .languages import languages_of
from .scratch import scratch_folder
from .submissions import Submission, Tree, is_code, is_litter, is_other_code

DOWNLOAD_MB_MAX = 4096
DOWNLOAD_FILES_MAX = 500_000

# A folder "Full Name_12_assignsubmission_file", or a file "Full Name_12_assignsubmission_file_a.c".
MOODLE = re.compile(r'(?P<student>.+?)_assignsubmission_[a-z]+(_(?P<file>.*))?', re.DOTALL)

# "Homework 3_user_attempt_2026-03-01-09-30-00_a.c", with "attempt" in the course's language. A
# receipt has ".txt" in place of "_a.c".
BLACKBOARD = re.compile(
    r'(?P<stem>(?P<owner>.+?_.+?)_(?P<word>[^_]+)_(?P<date>\d{4}(-\d\d){5}))(_(?P<file>.+)|\.txt)',
    re.DOTALL)


def canvas_pattern(numbers_in_name: int) -> re.Pattern[str]:
    """For "name_12_901_a.c" or "name_LATE_12_901_a.c"; "name_12_text.html" for an answer that was
    typed in; and "anon_Xy3zQ_901_a.c" where the marking is anonymous. A name may be in any script,
    and may end in numbers, as in "team_1_12_901_a.c"."""
    return re.compile(
        r'(?:(?P<late_anonymous>LATE_)?(?P<anonymous>anon_[^\W_]+)'
        rf'|(?P<name>.*?(?:_\d+){{{numbers_in_name}}})(?P<late>_LATE)?(?P<id>_\d+))'
        r'_(?:(?P<upload>\d+)_(?P<file>.+)|(?P<page>(?:text|link)\.html))', re.DOTALL)


CANVAS = canvas_pattern(0)
NUMBERS_IN_NAME_MAX = 3

# What a build has made. It is work that cannot be tried, but only where no source is beside it.
BUILT = ('.exe', '.jar', '.class')

# "Main-1.java" or "hw.tar-1.gz"; and from the ninth upload, a UUID in place of the number.
RESUBMITTED = re.compile(r'(.+?)-(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d+)(\.[^.]+)')

# The files and folders of a download, by the names that the system gave them.
Listing = Mapping[str, Path]


class Entry(NamedTuple):
    """A file or a folder of the download."""
    path: Path
    student: str
    file: str  # its own name; empty for a whole folder
    attempt: str = ''
    is_late: bool = False


def without_resubmission_number(name: str, siblings: Sequence[Path]) -> str:
    """Canvas makes "Main-1.java" of a "Main.java" that is handed in again. But the number is the
    student's own if another file asks for that name, as in #include "part-1.h"."""
    found = RESUBMITTED.fullmatch(name)
    if found is None or any(os.fsencode(name) in path.read_bytes() for path in siblings):
        return name
    return found[1] + found[2]


def matches_of(pattern: re.Pattern[str], listing: Listing) -> dict[Path, re.Match[str]]:
    return {path: found for name, path in listing.items()
            for found in [pattern.fullmatch(name)] if found}


def moodle_entries(listing: Listing) -> list[Entry]:
    return [Entry(path, found['student'], found['file'] or ('' if path.is_dir() else 'page'))
            for path, found in matches_of(MOODLE, listing).items()]


def blackboard_entries(listing: Listing) -> list[Entry]:
    matches = matches_of(BLACKBOARD, listing)
    # Both a title and a user's name may hold "_". The title is what all the files share.
    owners = [found['owner'] for found in matches.values()]
    title_length = os.path.commonprefix(owners).rfind('_') + 1
    # An answer that was typed in is in the receipt.
    return [Entry(path, found['owner'][title_length:], found['file'] or 'receipt.txt',
                  found['date']) for path, found in matches.items()]


def reading_of(namesakes: Listing) -> dict[Path, re.Match[str]]:
    """An upload's number names one file. So if "team_1_12_901_a.c" and "team_1_12_902_b.c" would
    share the upload 12, the name is "team_1". Then it is so for "team_2" as well."""
    for numbers in range(NUMBERS_IN_NAME_MAX + 1):
        matches = matches_of(canvas_pattern(numbers), namesakes)
        uploads = [found.group('name', 'id', 'upload') for found in matches.values()
                   if found['upload']]
        if len(matches) == len(namesakes) and len(set(uploads)) == len(uploads):
            return matches
    return matches_of(CANVAS, namesakes)


def canvas_matches(listing: Listing) -> dict[Path, re.Match[str]]:
    namesakes: dict[str, dict[str, Path]] = {}
    for path, found in matches_of(CANVAS, listing).items():
        namesakes.setdefault(found['anonymous'] or found['name'], {})[found.string] = path
    return {path: found for each in namesakes.values() for path, found in reading_of(each).items()}


def canvas_entries(listing: Listing) -> list[Entry]:
    entries = [Entry(path, found['anonymous'] or found['name'] + found['id'],
                     found['file'] or found['page'],
                     is_late=bool(found['late'] or found['late_anonymous']))
               for path, found in canvas_matches(listing).items()]
    for index, entry in enumerate(entries):
        others = [other for other in entries if other.student == entry.student and other != entry]
        code = [other.path for other in others if is_code(other.path) and other.path.is_file()]
        name = without_resubmission_number(entry.file, code)
        if all(other.file != name for other in others):
            entries[index] = entry._replace(file=name)
    return entries


def is_from_canvas(listing: Listing) -> bool:
    """A name may fit two systems, as "lee_12_901_run_2026-03-01-09-30-00.txt" does. The system
    that explains more names wins, and then Blackboard's own word or its receipts decide."""
    canvas, blackboard, moodle = (matches_of(each, listing)
                                  for each in (CANVAS, BLACKBOARD, MOODLE))
    rival = max(len(blackboard), len(moodle))
    if len(canvas) != rival:
        return len(canvas) > rival
    return not moodle and not any(
        found['word'] == 'attempt' or (found['file'] and found['stem'] + '.txt' in listing)
        for found in blackboard.values())


def without_litter(listing: Listing) -> Listing:
    """A student's name may start with a dot. But "._a" and ".a.swp" only go with another file."""
    def is_handed_in(name: str) -> bool:
        fits = any(pattern.fullmatch(name) for pattern in (MOODLE, BLACKBOARD, CANVAS))
        return fits and not any(other in name for other in listing if other != name)
    return {name: path for name, path in listing.items()
            if not is_litter(name) or is_handed_in(name)}


def entries_in(folder: Path, full_names: Mapping[str, str]) -> list[Entry]:
    listing = without_litter({full_names.get(path.name, path.name): path
                              for path in sorted(folder.iterdir())})
    readers = [moodle_entries, blackboard_entries]
    readers.insert(0 if is_from_canvas(listing) else len(readers), canvas_entries)
    entries: list[Entry] = []
    for read in readers:
        entries += read(listing)
        taken = {entry.path for entry in entries}
        listing = {name: path for name, path in listing.items() if path not in taken}
    strays = list(listing.values())
    if not entries and len(strays) == 1 and strays[0].is_dir():  # it was unpacked, and zipped again
        return entries_in(strays[0], full_names)
    if strays:
        raise Trouble(f"'{strays[0].name}' is not named as Canvas, Moodle or Blackboard names a "
                      "student's work; move it away, or mark it as a program of its own")
    return entries


def submission_of(student: str, entries: Sequence[Entry]) -> Submission:
    parts: dict[PurePath, Path] = {}
    for entry in entries:
        name = PurePath(entry.file)
        # Two of one name both stay, the second under the name that the system gave it.
        if name in parts or name.name == '..' or not (name.name or entry.path.is_dir()):
            name = PurePath(entry.path.name)
        parts[name] = entry.path
    is_late = any(entry.is_late for entry in entries)
    return Submission(student, parts=parts, notes=['late'] if is_late else [])


def is_work(file: PurePath) -> bool:
    return bool(languages_of(file)) or is_other_code(file) or file.suffix.lower() in BUILT


def weight_of(attempt: Submission, scratch: Path) -> int:
    """2 for a program, or for work that cannot be tried. 1 for a header, which is the answer only
    where the course gives the rest. 0 for a report."""
    files = list(attempt.parts)
    if any(map(is_archive, files)):
        with scratch_folder(scratch) as folder:
            tree = Tree(attempt, folder / 'tree', None)
        if tree.unopened:
            return 2
        files = tree.files
    return 2 if any(map(is_work, files)) else int(any(map(is_code, files)))


def attempt_to_mark(student: str, entries: Sequence[Entry], scratch: Path) -> Submission:
    """The last of those that weigh most."""
    dates = sorted({entry.attempt for entry in entries})
    attempts = [submission_of(student, [entry for entry in entries if entry.attempt == date])
                for date in dates]
    if len(attempts) == 1:
        return attempts[0]
    index = max(range(len(attempts)), key=lambda each: (weight_of(attempts[each], scratch), each))
    attempts[index].notes.append(f'attempt {index + 1} of {len(attempts)}, of {dates[index]}')
    return attempts[index]


def read_download(path: Path, scratch: Path) -> list[Submission]:
    """An archive is unpacked in `scratch`."""
    scratch.mkdir()
    folder, members = path, []
    try:
        if not path.is_dir():
            folder = scratch / 'unpacked'
            members = unpack(path, path.name, folder,
                             Allowance(DOWNLOAD_MB_MAX, DOWNLOAD_FILES_MAX))
        entries = entries_in(folder, {usable_name(name): name
                                      for member in members for name in member.parts})
    except (Trouble, NotMarked) as error:
        raise Trouble(f'--download {path}: {error}') from None
    if not entries:
        raise Trouble(f"--download {path}: it holds no student's work")
    return [attempt_to_mark(student, [each for each in entries if each.student == student], scratch)
            for student in sorted({entry.student for entry in entries})]
