"""The marker's temporary folder, in which submissions are built and run."""
from __future__ import annotations

import contextlib
import os
import re
import shutil
import stat
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Iterator, Sequence

from . import Trouble
from .confinement import Confinement, Needs, NoConfinement, Sandbox
from .executables import command_of, has_run_bit, interpreter_of, need_executable
from .languages.language import Candidate, Language, Outcome, BuildSite
from .runner import Limits, Run, Runner
from .scratch import empty, scratch_folder
from .submissions import Tree, copy_file, course_files

RUN_VARIABLES = {'PYTHONDONTWRITEBYTECODE': '1', 'PYTHONUTF8': '1'}
BUILD_VARIABLES = {'LC_ALL': 'C.UTF-8'}


@dataclass
class Program:
    """A candidate, and what its runs need."""
    candidate: Candidate
    needs: Needs
    copy: Path  # the folder of its own files, which a build may have rewritten
    originals: Path
    files: Sequence[PurePath]  # in both
    language: Language | None = None  # none for an executable


def unlock(*folders: Path) -> None:
    """A program that is not confined may have changed a folder's mode."""
    for folder in folders:
        folder.mkdir(exist_ok=True)
        folder.chmod(stat.S_IRWXU)


@dataclass
class Stage:
    """Where one program runs, any number of times."""
    runner: Runner
    program: Program
    sandbox: Sandbox
    input_file: Path
    own_folders: Sequence[Path]  # with the outermost first

    def run(self, text: bytes, arguments: Sequence[str], limits: Limits) -> Run:
        self.input_file.write_bytes(text)
        run = self.runner.run([*self.program.candidate.command, *arguments], self.sandbox, limits,
                              self.input_file)
        unlock(*self.own_folders)
        self.input_file.touch()
        self.input_file.chmod(stat.S_IRUSR | stat.S_IWUSR)
        run.files_left = empty(self.sandbox.folder)
        run.errors = run.errors.replace(os.fsencode(f'{self.program.copy}/'), b'')
        return run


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
        """Its copy has only the course's files beside it."""
        need_executable(path)
        folder = Path(tempfile.mkdtemp(prefix='executable-', dir=parent))
        origins = {} if given is None else {
            name: origin for name, origin in course_files(given).items()
            if name.parts[0] != path.name}
        for name, origin in {**origins, PurePath(path.name): path}.items():
            copy_file(origin, folder / name)
            if has_run_bit(origin):
                (folder / name).chmod(stat.S_IRWXU)
        copy = folder / path.name
        if not os.access(copy, os.X_OK):
            raise Trouble(f'no program may be run from {self.folder.parent}; set TMPDIR to a '
                          'folder where one may')
        return Program(Candidate(PurePath(path.name), command_of(copy)),
                       Needs([folder], interpreter=interpreter_of(copy)), folder, folder,
                       [PurePath(path.name), *origins])

    def build(self, tree: Tree, language: Language, parent: Path) -> list[Program]:
        """Each language gets a copy of its own, which it may rewrite."""
        folder = Path(tempfile.mkdtemp(prefix='build-', dir=parent))
        # The copy keeps its name, which a Python package may use in its imports.
        copy = folder / 'copy' / (re.sub(r'[^\w-]', '_', tree.name)[:60] or '_')
        shutil.copytree(tree.top, copy)
        unlock(self.cache)
        needs = Needs(writable=[self.cache] if language.uses_cache else [],
                      sets_modes=language.links)
        with self.confinement.sandbox(folder, {**BUILD_VARIABLES, 'TMPDIR': str(folder)},
                                      needs) as sandbox:
            candidates = language.build(BuildSite(self.runner, sandbox, copy, tree.files,
                                                  tree.sources_in(language), self.cache,
                                                  self.answers))
        if not all(candidate.command for candidate in candidates):
            self.need_disk()
        return [Program(candidate, Needs([folder]), copy, tree.top, tree.files, language)
                for candidate in candidates]

    @contextlib.contextmanager
    def stage(self, program: Program) -> Iterator[Stage]:
        with scratch_folder(self.folder) as scratch:
            folder, input_file = scratch / 'run', scratch / 'input'
            folder.mkdir()
            input_file.touch()  # a program may open it anew, as /dev/stdin
            needs = replace(program.needs, readable=[*program.needs.readable, input_file])
            with self.confinement.sandbox(folder, {**RUN_VARIABLES, **program.candidate.variables},
                                          needs) as sandbox:
                yield Stage(self.runner, program, sandbox, input_file,
                            [self.folder, scratch, folder])
