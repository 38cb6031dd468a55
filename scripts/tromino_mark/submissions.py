"""What a student hands in, and the copy of it that is built."""
from __future__ import annotations

import collections
import os
import re
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Collection, Iterator, NoReturn

from . import NotMarked, Trouble, Unfit
from .archives import Allowance, is_archive, is_within_reach, unpack, usable_path
from .copies import copy_file
from .executables import is_executable
from .languages import LANGUAGE_NAMES, LANGUAGES, languages_of
from .languages.c import C, CPP, HEADERS
from .languages.language import Language
from .scratch import remove
from .text import listed

SUBMISSION_MB_MAX = 100
SUBMISSION_FILES_MAX = 10_000
ARCHIVE_DEPTH_MAX = 3
CAUSES_MAX = 5  # that are named in one row
BYTES_SKIMMED = 1 << 16

# Code that we do not run. Unlike a report or a picture beside the sources, it may be the program.
OTHER_CODE = ('.ipynb', '.cs', '.fs', '.vb', '.kt', '.scala', '.rs', '.swift', '.m', '.rb', '.php',
              '.pl', '.lua', '.ts', '.dart', '.hs', '.ml', '.rkt', '.scm', '.lisp', '.jl', '.r',
              '.pas', '.f90', '.pde')

LITTER = ('__macosx', 'thumbs.db', 'desktop.ini')
TOOL_FOLDERS = ('__pycache__', 'node_modules', 'site-packages', 'CMakeFiles')

# A tool leaves such a file in a folder that it fills, whatever that folder is called.
MARKS_OF_A_VIRTUAL_ENVIRONMENT = ('pyvenv.cfg', 'conda-meta')
PARTS_OF_A_VIRTUAL_ENVIRONMENT = ('bin', 'lib', 'lib64', 'include', 'share', 'Lib', 'Include',
                                  'Scripts', 'Library', 'conda-meta')
MARKS_OF_JAVADOC = ('element-list', 'package-list')


@dataclass
class Submission:
    name: str  # as the teacher or the course's system gave it
    path: Path | None = None  # none for a student of a download
    parts: dict[PurePath, Path] = field(default_factory=dict)  # files and folders, by their names
    executable: Path | None = None  # or what is meant to be one, if it is no other kind of program
    notes: list[str] = field(default_factory=list)  # for the teacher, such as "late"

    @property
    def is_missing(self) -> bool:
        return self.path is not None and not self.path.exists()

    @property
    def short_name(self) -> str:
        return self.name if self.path is None else Path(os.path.abspath(self.path)).name


def submission_at(name: str) -> Submission:
    """A script such as a.py, with a "#!" line and a run bit, is an executable and a source."""
    path = Path(name).absolute()
    if path.is_dir():
        return Submission(name, path, {PurePath(): path})
    if not path.is_file() or not (is_archive(path) or languages_of(path)):
        return Submission(name, path, executable=path)
    parts = {PurePath(path.name): path}
    if C.owns(path) or CPP.owns(path):  # the course's header may lie beside a lone file
        parts.update((PurePath(header.name), header) for header in path.parent.glob('*')
                     if header.suffix in HEADERS and header.is_file())
    return Submission(name, path, parts, path if is_executable(path) else None)


def is_litter(name: str) -> bool:
    """What an archiver or a desktop leaves, such as ".DS_Store" or "a.c:Zone.Identifier"."""
    return name.startswith('.') or name.lower() in LITTER or name.endswith('Zone.Identifier')


def is_no_ones_work(name: str) -> bool:
    return is_litter(name) or name in TOOL_FOLDERS


def is_hidden_data(name: PurePath) -> bool:
    """Such as ".env", which a program may read. "._a" is what a Mac adds to "a"."""
    return (name.name.startswith('.') and not name.name.startswith(('._', '.DS_Store'))
            and not (is_code(name) or is_other_code(name) or is_archive(name)))


def own_work(paths: Collection[PurePath]) -> list[PurePath]:
    """Leaves out what tools have made. A student may have run one in the folder of the sources, so
    a folder is not left out whole."""
    def marked_by(marks: Collection[str]) -> set[PurePath]:
        return {each.parent for path in paths for each in (path, path.parent) if each.name in marks}

    borrowed = {folder / part for folder in marked_by(MARKS_OF_A_VIRTUAL_ENVIRONMENT)
                for part in PARTS_OF_A_VIRTUAL_ENVIRONMENT}
    javadoc = marked_by(MARKS_OF_JAVADOC)
    return [path for path in paths
            if not any(map(is_no_ones_work, (path.parent if is_hidden_data(path) else path).parts))
            and borrowed.isdisjoint(path.parents)
            and (path.suffix != '.js' or javadoc.isdisjoint(path.parents))]


def files_under(top: Path) -> Iterator[PurePath]:
    """And the empty folders, which a program may write into. A link to outside the folder is left
    out, or we would read its target for the student."""
    def give_up(error: OSError) -> NoReturn:
        raise error

    real_top = top.resolve()
    for parent, folders, files in os.walk(top, onerror=give_up):
        here = PurePath(parent).relative_to(top)
        folders[:] = [name for name in sorted(folders)
                      if not is_no_ones_work(name) and is_within_reach(here / name)]
        if here.parts and not folders and not files:
            yield here
        for name in sorted(files):
            target = Path(os.path.realpath(top / here / name))
            if real_top in target.parents and target.is_file() and is_within_reach(here / name):
                yield here / name


def holds_anything(path: Path) -> bool:
    if not path.is_dir():
        return path.stat().st_size > 0
    return any(os.lstat(os.path.join(parent, name)).st_size > 0
               for parent, _, files in os.walk(path) for name in files if not is_litter(name))


def course_files(given: Path) -> dict[PurePath, Path]:
    """The teacher has made these links, so they are followed."""
    def inside(folder: Path, above: frozenset[Path]) -> Iterator[Path]:
        for path in sorted(folder.iterdir()):
            if path.is_file():
                yield path
            elif is_no_ones_work(path.name):
                continue
            elif not path.exists():
                raise Trouble(f'--with {given}: the link {path} leads nowhere')
            elif path.is_dir() and path.resolve() not in above:
                yield from inside(path, above | {path.resolve()})

    return {PurePath(path.relative_to(given)): path
            for path in inside(given, frozenset([given.resolve()]))}


def is_code(file: PurePath) -> bool:
    return bool(languages_of(file)) or file.suffix.lower() in HEADERS


def is_other_code(file: PurePath) -> bool:
    return file.suffix.lower() in OTHER_CODE


def likeliest_first(top: Path, files: Collection[PurePath]) -> list[PurePath]:
    """Orders the sources by how much each looks like the program. This rules none out."""
    texts = {}
    for file in filter(languages_of, files):
        with (top / file).open(encoding='utf-8', errors='replace') as opened:
            texts[file] = opened.read(BYTES_SKIMMED)
    words = {file: set(re.findall(r'\w+', text)) - {file.stem} for file, text in texts.items()}
    mentions = collections.Counter(word for found in words.values() for word in found)

    def rank(file: PurePath) -> tuple[int, int, int, PurePath]:
        language = languages_of(file)[0]
        signs = ((4, re.search(language.reads_input, texts[file])),
                 (2, re.search(r'(?i)tromino|til(e|ing)|board|hole', texts[file])),
                 (2, mentions[file.stem] == 0),  # no other file uses it
                 (2, not re.search(r'(?i)test|setup|__init__', str(file))),
                 (1, re.search(r'(?i)main|index|tromino', file.name)))
        score = sum(weight for weight, is_seen in signs if is_seen)
        return -score, len(file.parts), LANGUAGES.index(language), file

    return sorted(texts, key=rank)


class Tree:
    """A submission's own files in one folder, with its archives unpacked."""

    def __init__(self, submission: Submission, top: Path, given: Path | None) -> None:
        self.top = top
        self.name = submission.short_name
        self.unopened: list[str] = []  # why some archive or some file is not here
        self.allowance = Allowance(SUBMISSION_MB_MAX, SUBMISSION_FILES_MAX)
        self.has_packed_files = False
        self.course_data: dict[PurePath, Path] = {}  # the course's files that are no code
        origins = {}
        named = []
        for name, path in submission.parts.items():
            if path.is_dir():
                origins.update({name / file: path / file for file in files_under(path)})
            else:
                origins[name] = path
                named.append(name)
        # Code that was handed in by its name counts, even if it is hidden.
        chosen = {*own_work(origins),
                  *(name for name in named if is_code(name) or is_archive(name))}
        self.take({usable_path(name): origins[name] for name in chosen})
        self.take_stock()
        self.own_files = self.files
        # What was left out counts, such as a link, or a file in a hidden folder.
        self.is_empty = not self.has_packed_files and not any(
            holds_anything(path) for name, path in submission.parts.items() if not is_archive(name))
        if given is not None and any(map(is_code, self.files)):
            self.join(given)

    def take_stock(self) -> None:
        self.files = sorted(PurePath(path.relative_to(self.top)) for path in self.top.rglob('*')
                            if path.is_file())
        self.sources = likeliest_first(self.top, self.files)

    def take(self, origins: dict[PurePath, Path]) -> None:
        """Copies the files, code first, while the allowance lasts. An archive becomes a folder."""
        order = sorted(origins, key=lambda name: (not is_code(name), not is_archive(name), name))
        for name in order:
            if origins[name].is_dir():
                (self.top / name).mkdir(parents=True, exist_ok=True)
            elif is_archive(name):
                self.take_archive(name, origins[name], 0)
            elif self.allowance.take(origins[name].stat().st_size):
                copy_file(origins[name], self.top / name)
            else:  # even data, which the program may need
                self.unopened.append(f'{name} is past the limit of {self.allowance}')

    def take_archive(self, name: PurePath, origin: Path, depth: int) -> None:
        def choose(names: Collection[PurePath]) -> list[PurePath]:
            self.has_packed_files |= not all(is_litter(inner.name) for inner in names)
            return [each for each in own_work(names) if is_within_reach(name / usable_path(each))]

        folder = self.top / name
        try:
            if depth == ARCHIVE_DEPTH_MAX:
                raise NotMarked(f'{name.name} is inside more than {depth - 1} other archives')
            if origin.stat().st_size > 0:
                unpack(origin, name.name, folder, self.allowance, choose)
        except NotMarked as cause:
            self.unopened.append(str(cause))
            remove(folder)
        for inner in [path for path in folder.rglob('*') if is_archive(path) and path.is_file()]:
            aside = self.top.parent / f'archive-{depth}' / inner.name
            aside.parent.mkdir(exist_ok=True)
            self.take_archive(inner.relative_to(self.top), inner.replace(aside), depth + 1)

    def join(self, given: Path) -> None:
        """A course's file replaces each of its name, or else goes beside the student's code."""
        code = self.sources or [file for file in self.files if is_code(file)]
        beside = min((file.parent for file in code), key=lambda folder: len(folder.parts))
        for name, origin in course_files(given).items():
            if not is_code(name):
                self.course_data[name] = origin.resolve()
            same = [file for file in self.files if file.parts[-len(name.parts):] == name.parts]
            for target in same or [beside / name]:
                for obstacle in (target, *target.parents):  # such as a folder called Main.java
                    if (self.top / obstacle).is_dir() == (obstacle == target):
                        remove(self.top / obstacle)
                copy_file(origin, self.top / target)
        self.take_stock()

    def untried(self) -> list[str]:
        """Why some of the work is not among the sources."""
        other_code = list(filter(is_other_code, self.own_files))
        return [*self.unopened[:CAUSES_MAX],
                *(f'{file} is no source file in {LANGUAGE_NAMES}' for file in other_code[:1])]

    def refuse_lack_of_program(self) -> NoReturn:
        if self.is_empty:
            raise Unfit('no program was handed in: the submission is empty')
        seen = [file.name for file in self.files if not is_hidden_data(file)]
        names = seen[:3] + ['others'] * (len(seen) > 3)
        raise NotMarked(f'there is no source file in {LANGUAGE_NAMES}, but only '
                        + listed(names or ['links', 'hidden files', "a tool's files"],
                                 'and' if names else 'or'))

    def sources_in(self, language: Language) -> list[PurePath]:
        return [source for source in self.sources if language.owns(source)]

    @property
    def languages(self) -> list[Language]:
        """With the likeliest first."""
        return list(dict.fromkeys(
            language for source in self.sources for language in languages_of(source)))
