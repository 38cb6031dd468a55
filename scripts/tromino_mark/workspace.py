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

from .confinement import Confinement, Sandbox
from .executables import command_of, interpreter_of
from .languages.language import Candidate, Language, Outcome, BuildSite
from .runner import Limits, Run, Runner
from .scratch import empty, scratch_folder
from .submissions import Tree

RUN_VARIABLES = {'PYTHONDONTWRITEBYTECODE': '1', 'PYTHONUTF8': '1'}
BUILD_VARIABLES = {'LC_ALL': 'C.UTF-8'}


@dataclass
class Program:
    """A candidate, and what its runs need."""
    candidate: Candidate
    readable: Sequence[Path]
    language: Language | None = None  # none for an executable, as is the next
    copy: Path | None = None  # of the sources


def unlock(*folders: Path) -> None:
    """No confinement stops a program from changing a folder's mode."""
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
        candidate = self.program.candidate
        self.input_file.write_bytes(text)
        run = self.runner.run([*candidate.command, *arguments], self.sandbox,
                              replace(limits, may_reserve_memory=candidate.may_reserve_memory),
                              self.input_file)
        unlock(*self.own_folders)
        self.input_file.touch()
        self.input_file.chmod(stat.S_IRUSR | stat.S_IWUSR)
        run.files_left = empty(self.sandbox.folder)
        if self.program.copy is not None:
            run.errors = run.errors.replace(os.fsencode(f'{self.program.copy}/'), b'')
        return run


class Workspace:
    def __init__(self, folder: Path, confinement: Confinement) -> None:
        self.folder = folder
        self.confinement = confinement
        self.runner = Runner()
        self.cache = folder / 'cache'
        self.answers: dict[tuple[str, ...], Outcome] = {}

    def need_disk(self) -> None:
        """A build or a run that has failed on a full disk says nothing about the student."""
        with tempfile.TemporaryFile(dir=self.folder) as file:
            file.write(bytes(1 << 16))

    def executable(self, path: Path) -> Program:
        # We did not build it, so it may have a sanitizer, which reserves terabytes of addresses.
        candidate = Candidate(PurePath(path.name), command_of(path), may_reserve_memory=True)
        return Program(candidate, self.confinement.around(path, interpreter_of(path)))

    def build(self, tree: Tree, language: Language, parent: Path) -> list[Program]:
        """Each language gets a copy of its own, which it may rewrite."""
        folder = Path(tempfile.mkdtemp(prefix='build-', dir=parent))
        # The copy keeps its name, which a Python package may use in its imports.
        copy = folder / 'copy' / (re.sub(r'[^\w-]', '_', tree.name)[:60] or '_')
        shutil.copytree(tree.top, copy)
        unlock(self.cache)
        writable = [self.cache] if language.uses_cache else []
        with self.confinement.sandbox(folder, {**BUILD_VARIABLES, 'TMPDIR': str(folder)},
                                      writable=writable) as sandbox:
            candidates = language.build(BuildSite(self.runner, sandbox, copy, tree.files,
                                                  tree.sources_in(language), self.cache,
                                                  self.answers))
        if not all(candidate.command for candidate in candidates):
            self.need_disk()
        return [Program(candidate, [folder], language, copy) for candidate in candidates]

    @contextlib.contextmanager
    def stage(self, program: Program) -> Iterator[Stage]:
        with scratch_folder(self.folder) as scratch:
            folder, input_file = scratch / 'run', scratch / 'input'
            folder.mkdir()
            input_file.touch()  # a program may open it anew, as /dev/stdin
            with self.confinement.sandbox(folder, {**RUN_VARIABLES, **program.candidate.variables},
                                          [*program.readable, input_file]) as sandbox:
                yield Stage(self.runner, program, sandbox, input_file,
                            [self.folder, scratch, folder])
