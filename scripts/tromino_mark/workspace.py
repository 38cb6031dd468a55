"""The marker's temporary folder, in which submissions are built and run."""
from __future__ import annotations

import contextlib
import os
import re
import stat
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from typing import Iterator, Mapping, Sequence

from . import Trouble
from .confinement import Confinement, Needs, NoConfinement, Sandbox
from .copies import RunCopy, unlock
from .executables import command_of, interpreter_of, need_executable
from .languages.language import Candidate, Language, Outcome, BuildSite, copy_for_build
from .runner import Ending, Limits, Run, Runner
from .scratch import remove, scratch_folder
from .submissions import Tree, course_files

RUN_VARIABLES = {'PYTHONDONTWRITEBYTECODE': '1', 'PYTHONUTF8': '1'}
# A cache of compilations would be one student's, and may lie where a build cannot write.
BUILD_VARIABLES = {'LC_ALL': 'C.UTF-8', 'CCACHE_DISABLE': '1'}

# How much longer a run may take, once, to let a library finish its cache. A library that has left
# no trace of one may still be at work on it, but so may an endless loop.
SECONDS_FOR_BEGUN_CACHE = 20
SECONDS_FOR_POSSIBLE_CACHE = 4


@dataclass
class Program:
    """A candidate, and what its runs need."""
    candidate: Candidate
    needs: Needs
    copy: RunCopy
    top: Path  # of its own files, within that copy
    start: Path  # the folder of its runs, which is their home folder too
    originals: Path  # its files, as no build has rewritten them
    files: Sequence[PurePath]
    language: Language | None = None  # none for an executable
    course_data: Mapping[PurePath, Path] = field(default_factory=dict)
    tool: str = ''  # with its version, if it has refused the file

    def from_outer_folders(self) -> list[Program]:
        """src/main.c may be meant to run in the folder above, which has its data."""
        folders = self.candidate.file.parent.parents
        return [replace(self, start=self.top / folder) for folder in folders
                if len(os.listdir(self.originals / folder)) > 1]


@dataclass
class Build:
    """Of a submission, in one language."""
    programs: list[Program]
    unbuilt: list[str]  # why some files were not even tried


@dataclass
class Stage:
    """Where one program runs, any number of times."""
    runner: Runner
    program: Program
    sandbox: Sandbox
    input_file: Path
    own_folders: Sequence[Path]  # with the outermost first
    is_warmed_up: bool = False

    @property
    def home(self) -> PurePath:
        return self.program.start.relative_to(self.program.copy.top)

    def run(self, text: bytes, arguments: Sequence[str], limits: Limits) -> Run:
        self.input_file.write_bytes(text)
        run = self.runner.run([*self.program.candidate.command, *arguments], self.sandbox, limits,
                              self.input_file)
        unlock(*self.own_folders)
        self.input_file.touch()
        self.input_file.chmod(stat.S_IRUSR | stat.S_IWUSR)
        run.files_left = [file.name for file in self.program.copy.refresh(self.home)]
        run.errors = run.errors.replace(os.fsencode(f'{self.program.top}/'), b'')
        return run

    def cached(self) -> set[Path]:
        """The caches, and what lies right in them, such as ~/.cache/matplotlib."""
        return {path for cache in self.program.copy.caches_in(self.home)
                for path in (cache, *cache.glob('*'))}

    def run_test(self, text: bytes, arguments: Sequence[str], limits: Limits) -> Run:
        """By hand, a library would have built its cache long ago. So the time for that is free."""
        before = self.cached()
        run = self.run(text, arguments, limits)
        if run.ending is not Ending.TIMED_OUT or self.is_warmed_up:
            return run
        begun = self.cached() - before
        language = self.program.language
        if not begun and not (language is not None and language.has_slow_first_use):
            return run
        self.is_warmed_up = True
        for cache in self.program.copy.caches_in(self.home):  # half made, and perhaps locked
            remove(cache)
        grace = SECONDS_FOR_BEGUN_CACHE if begun else SECONDS_FOR_POSSIBLE_CACHE
        self.run(text, arguments, replace(limits, seconds=limits.seconds + grace))
        return self.run(text, arguments, limits) if self.cached() else run


def run_copy_in_place_of(folder: Path) -> RunCopy:
    """So the paths that a build has put into a command lead to files that a run may change."""
    built = folder.rename(folder.with_name(folder.name + '-as-built'))
    return RunCopy(folder, {path.relative_to(built): path for path in built.rglob('*')
                            if '__pycache__' not in path.parts})  # which only the check has made


class Workspace:
    def __init__(self, folder: Path, confinement: Confinement) -> None:
        self.folder = folder
        self.confinement = confinement
        self.runner = Runner()
        self.cache = folder / 'cache'
        self.answers: dict[tuple[str, ...], Outcome] = {}

    @property
    def is_confined(self) -> bool:
        return not isinstance(self.confinement, NoConfinement)

    def need_disk(self) -> None:
        """A build or a run that has failed on a full disk says nothing about the student."""
        with tempfile.TemporaryFile(dir=self.folder) as file:
            file.write(bytes(1 << 16))

    def executable(self, path: Path, given: Path | None, parent: Path) -> Program:
        """Its copy has only the course's files beside it, and so has the folder of its runs."""
        need_executable(path)
        folder = Path(tempfile.mkdtemp(prefix='executable-', dir=parent))
        course = {} if given is None else {
            name: origin.resolve() for name, origin in course_files(given).items()
            if name.parts[0] != path.name}
        origins = {**course, PurePath(path.name): path.resolve()}
        run_copy = RunCopy(folder, {'program' / name: origin for name, origin in origins.items()})
        run_copy.refresh(PurePath())
        top = folder / 'program'
        copy = top / path.name
        if not os.access(copy, os.X_OK):
            raise Trouble(f'no program may be run from {self.folder.parent}; set TMPDIR to a '
                          'folder where one may')
        return Program(Candidate(PurePath(path.name), command_of(copy)),
                       Needs(interpreter=interpreter_of(copy)), run_copy, top, folder / 'run', top,
                       list(origins), course_data=course)

    def build(self, tree: Tree, language: Language, parent: Path) -> Build:
        """Each language gets a copy of its own, which it may rewrite."""
        folder = Path(tempfile.mkdtemp(prefix='build-', dir=parent))
        # The copy keeps its name, which a Python package may use in its imports.
        copy = folder / 'copy' / (re.sub(r'[^\w-]', '_', tree.name)[:60] or '_')
        copy_for_build(tree.top, copy)
        unlock(self.cache)
        needs = Needs(writable=[self.cache] if language.uses_cache else [],
                      sets_modes=language.links)
        with self.confinement.sandbox(folder, {**BUILD_VARIABLES, 'TMPDIR': str(folder)},
                                      needs) as sandbox:
            site = BuildSite(self.runner, sandbox, copy, tree.files, tree.sources_in(language),
                             self.cache, self.answers)
            candidates = language.build(site)
            tool = ''
            if not all(candidate.command for candidate in candidates):
                self.need_disk()
                tool = language.version_at(site)
        run_copies = {top: run_copy_in_place_of(top.parent)
                      for top in {candidate.top or copy for candidate in candidates}}
        programs = []
        for candidate in candidates:
            top = candidate.top or copy
            programs.append(Program(
                candidate, Needs([folder]), run_copies[top], top,
                candidate.start or top / candidate.file.parent, tree.top, tree.files, language,
                tree.course_data, tool))
        return Build(programs, site.unbuilt)

    @contextlib.contextmanager
    def stage(self, program: Program) -> Iterator[Stage]:
        copy = program.copy
        home = program.start.relative_to(copy.top)
        copy.folders.add(home)
        copy.include({home / name: origin for name, origin in program.course_data.items()})
        copy.refresh(home)
        with scratch_folder(self.folder) as scratch:
            input_file = scratch / 'input'
            input_file.touch()  # a program may open it anew, as /dev/stdin
            needs = replace(program.needs, readable=[*program.needs.readable, input_file],
                            writable=[copy.top])
            own_folders = [folder for folder in reversed(copy.top.parents)
                           if self.folder in (folder, *folder.parents)]
            variables = {**RUN_VARIABLES, **program.candidate.variables}
            with self.confinement.sandbox(program.start, variables, needs) as sandbox:
                yield Stage(self.runner, program, sandbox, input_file, [*own_folders, scratch])
