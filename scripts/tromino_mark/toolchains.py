"""The proof that a language's tools work here, so that their failure is never a student's 0."""
from __future__ import annotations

import os
import re
import shutil
from pathlib import Path, PurePath

from . import Trouble
from .confinement import SEARCH_PATHS, Sandbox
from .languages import LANGUAGES, languages_of
from .languages.language import BUILD_LIMITS, SAMPLE_OUTPUT, Language
from .runner import Ending, Limits, why_stopped
from .scratch import scratch_folder
from .submissions import Submission, Tree, copy_file, files_under
from .text import decoded, shortened
from .workspace import Program, Workspace


def all_tools() -> list[str]:
    """A "#!" line may name any of them, and may name another Python than ours."""
    return ['python', 'python3', *(tool[0] for each in LANGUAGES for tool in each.tools())]


class Toolchains:
    def __init__(self, workspace: Workspace, limits: Limits, given: Path | None) -> None:
        self.workspace = workspace
        self.limits = limits
        self.given = given
        self.faults: dict[Language, str] = {}  # empty for one that works

    def need(self, language: Language) -> None:
        if language not in self.faults:
            self.faults[language] = self.prepare(language) or self.try_sample(language)
        if self.faults[language]:
            raise Trouble(self.faults[language])

    def need_again(self, language: Language) -> None:
        """After a build that has failed, in case the machine has changed since the last proof."""
        self.faults[language] = self.try_sample(language)
        self.need(language)

    def prepare(self, language: Language) -> str:
        """Lets builds and runs read the toolchain. Returns what is missing, or nothing."""
        tools = language.tools()
        for name, *_ in tools:
            if shutil.which(name) is None:
                return f'for {language.name}, install {name}, or put it on the PATH'
        # No student's file takes part in this, so it need not be confined.
        variables = {name: value for name, value in os.environ.items() if name not in SEARCH_PATHS}
        with scratch_folder(self.workspace.folder) as folder:
            answer = self.workspace.runner.run([*tools[-1], *language.where],
                                               Sandbox(folder, variables, None), BUILD_LIMITS)
        places = re.findall(language.where_pattern, os.fsdecode(answer.output + answer.errors))
        self.workspace.confinement.allow_toolchain(map(Path, places))
        self.workspace.confinement.allow(language.named_paths())
        return ''

    def try_sample(self, language: Language) -> str:
        """Builds and runs it in just the way of a submission. Returns the fault, or nothing."""
        with scratch_folder(self.workspace.folder) as folder:
            self.write_sample(language, folder / 'sample')
            tree = Tree(Submission('sample', parts={PurePath(): folder / 'sample'}),
                        folder / 'tree', None)
            program = self.workspace.build(tree, language, folder)[0]
            fault = (self.fault_of_run(program) if program.candidate.command else
                     'does not build: ' + language.first_error(program.candidate.messages))
        return fault and f'a small, sound program in {language.name} {fault}'

    def write_sample(self, language: Language, folder: Path) -> None:
        if self.given is not None:  # the teacher's flags may name one of its headers
            for name in files_under(self.given):
                if not languages_of(name):
                    copy_file(self.given / name, folder / name)
        folder.mkdir(exist_ok=True)
        for file, text in language.sample.items():
            (folder / file).write_text(text)

    def fault_of_run(self, program: Program) -> str:
        with self.workspace.stage(program) as stage:
            run = stage.run(b'', (), self.limits)
            if run.ending is Ending.TIMED_OUT:  # the first start reads the tool from the disk
                run = stage.run(b'', (), self.limits)
        if run.has_exited and SAMPLE_OUTPUT in decoded(run.output).split():
            return ''
        fault = 'fails here: ' + (why_stopped(run, self.limits.seconds) or
                                  f'exit status {run.status}')
        if run.ending is Ending.NOT_STARTED:
            return f'{fault}; set TMPDIR to a folder from which programs may be run'
        said = ' '.join(decoded(run.errors + run.output).split())
        return f'{fault}; it said: {shortened(said, 600)}' if said else fault
