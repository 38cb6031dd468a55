"""What a student hands in, and the copy of it that is built."""
from __future__ import annotations

import collections
import os
import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Collection, Iterator, NoReturn

from . import Unfit
from .archives import Allowance, is_archive, is_within_reach, unpack
from .executables import is_executable
from .languages import LANGUAGE_NAMES, LANGUAGES, languages_of
from .languages.c import C, CPP, HEADERS
from .languages.language import Language
from .scratch import remove
from .text import listed

SUBMISSION_MB_MAX = 100
SUBMISSION_FILES_MAX = 10_000
ARCHIVE_DEPTH_MAX = 3
SOURCES_MAX = 500
BYTES_SKIMMED = 1 << 16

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
    executable: Path | None = None  # or what is meant to be one, as it is no source, zip or folder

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


def own_work(paths: Collection[PurePath]) -> list[PurePath]:
    """Leaves out what tools have made. A student may have run one in the folder of the sources, so
    a folder is not left out whole."""
    def marked_by(marks: Collection[str]) -> set[PurePath]:
        return {each.parent for path in paths for each in (path, path.parent) if each.name in marks}

    borrowed = {folder / part for folder in marked_by(MARKS_OF_A_VIRTUAL_ENVIRONMENT)
                for part in PARTS_OF_A_VIRTUAL_ENVIRONMENT}
    javadoc = marked_by(MARKS_OF_JAVADOC)
    return [path for path in paths if not any(map(is_no_ones_work, path.parts))
            and borrowed.isdisjoint(path.parents)
            and (path.suffix != '.js' or javadoc.isdisjoint(path.parents))]


def files_under(top: Path) -> Iterator[PurePath]:
    """A link to outside the folder is left out, or we would read its target for the student."""
    def give_up(error: OSError) -> NoReturn:
        raise error

    real_top = top.resolve()
    for parent, folders, files in os.walk(top, onerror=give_up):
        here = PurePath(parent).relative_to(top)
        folders[:] = [name for name in sorted(folders)
                      if not is_no_ones_work(name) and is_within_reach(here / name)]
        for name in sorted(files):
            target = Path(os.path.realpath(top / here / name))
            if real_top in target.parents and target.is_file() and is_within_reach(here / name):
                yield here / name


def is_code(file: PurePath) -> bool:
    return bool(languages_of(file)) or file.suffix.lower() in HEADERS


def copy_file(origin: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(origin, target)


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
        self.flaws: list[str] = []  # why some archive was not unpacked
        self.allowance = Allowance(SUBMISSION_MB_MAX, SUBMISSION_FILES_MAX)
        origins = {}
        for name, path in submission.parts.items():
            origins.update({name / file: path / file for file in files_under(path)}
                           if path.is_dir() else {name: path})
        # A lone file was named by the teacher, even if it is hidden.
        is_lone = submission.path is not None and not submission.path.is_dir()
        self.take({name: origins[name] for name in (origins if is_lone else own_work(origins))}, 0)
        self.take_stock()
        if given is not None and any(map(is_code, self.files)):
            self.join(given)
        if not self.sources:
            raise Unfit(self.flaws[0] if self.flaws else self.lack_of_program(submission))

    def take_stock(self) -> None:
        self.files = sorted(PurePath(path.relative_to(self.top)) for path in self.top.rglob('*')
                            if path.is_file())
        self.sources = likeliest_first(self.top, self.files)

    def take(self, origins: dict[PurePath, Path], depth: int) -> None:
        """Copies the files, code first, while the allowance lasts. A zip file becomes a folder."""
        for name in sorted(origins, key=lambda name: (not is_code(name), not is_archive(name))):
            if is_archive(name):
                self.take_archive(name, origins[name], depth)
            elif self.allowance.take(origins[name].stat().st_size):
                copy_file(origins[name], self.top / name)

    def take_archive(self, name: PurePath, origin: Path, depth: int) -> None:
        folder = self.top / name
        try:
            if depth == ARCHIVE_DEPTH_MAX:
                raise Unfit(f'{name.name} is inside more than {depth - 1} other zip files')
            unpack(origin, folder, self.allowance, lambda names: [
                inner for inner in own_work(names) if is_within_reach(name / inner)])
        except Unfit as unfit:
            self.flaws.append(unfit.reason)
            remove(folder)
        for inner in [path for path in folder.rglob('*') if is_archive(path) and path.is_file()]:
            aside = self.top.parent / f'archive-{depth}' / inner.name
            aside.parent.mkdir(exist_ok=True)
            self.take_archive(inner.relative_to(self.top), inner.replace(aside), depth + 1)

    def join(self, given: Path) -> None:
        """A course's file replaces each of its name, or else goes beside the student's code."""
        code = self.sources or [file for file in self.files if is_code(file)]
        beside = min((file.parent for file in code), key=lambda folder: len(folder.parts))
        for name in files_under(given):
            same = [file for file in self.files if file.parts[-len(name.parts):] == name.parts]
            for target in same or [beside / name]:
                for obstacle in (target, *target.parents):  # such as a folder called Main.java
                    if (self.top / obstacle).is_dir() == (obstacle == target):
                        remove(self.top / obstacle)
                copy_file(given / name, self.top / target)
        self.take_stock()

    def lack_of_program(self, submission: Submission) -> str:
        holder = 'the folder has' if PurePath() in submission.parts else 'there is'
        names = [file.name for file in self.files[:3]] + ['others'] * (len(self.files) > 3)
        return (f'no program was handed in: {holder} no source file in {LANGUAGE_NAMES}'
                + (f', but only {listed(names, "and")}' if names else ''))

    def sources_in(self, language: Language) -> list[PurePath]:
        return [source for source in self.sources if language.owns(source)][:SOURCES_MAX]

    @property
    def languages(self) -> list[Language]:
        """With the likeliest first."""
        return list(dict.fromkeys(
            language for source in self.sources for language in languages_of(source)))
