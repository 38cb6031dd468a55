"""Where a language's tools are, and the proof that they work, so that their failure is never a
student's 0."""
from __future__ import annotations

import copy
import os
import re
import shutil
from pathlib import Path, PurePath
from typing import Sequence

from . import Trouble
from .confinement import SEARCH_PATHS, Needs, NoConfinement, Sandbox
from .copies import copy_file
from .executables import is_script
from .languages import LANGUAGES, languages_of
from .languages.language import BUILD_LIMITS, SAMPLE_OUTPUT, Language
from .languages.python import PYTHON
from .runner import Ending, Limits, why_stopped
from .scratch import scratch_folder
from .submissions import Submission, Tree, course_files
from .text import decoded, shortened
from .workspace import Program, Workspace

# A "#!" line may name another Python than ours.
OTHER_PYTHONS = ('python', 'python3')


def all_tools() -> list[str]:
    return [*OTHER_PYTHONS, *(tool[0] for each in LANGUAGES for tool in each.tools())]


def may_be_shim(name: str) -> bool:
    """Whether the command may only choose another. mise's are links to itself, and those of asdf
    and pyenv are scripts."""
    found = shutil.which(name)
    if found is None or not os.access(found, os.R_OK):
        return False
    return is_script(Path(found)) or not Path(found).resolve().name.startswith(Path(name).name)


def missing_tool(language: Language) -> str:
    """Says what to install; or nothing."""
    names = [name for name, *_ in language.tools() if shutil.which(name) is None]
    return f'for {language.name}, install {names[0]}, or put it on the PATH' if names else ''


class Toolchains:
    def __init__(self, workspace: Workspace, limits: Limits, given: Path | None) -> None:
        self.workspace = workspace
        self.limits = limits
        self.given = given
        self.faults: dict[Language, str] = {}  # empty for one that works
        self.located: set[str] = set()

    def need(self, language: Language) -> None:
        if language not in self.faults:
            self.faults[language] = missing_tool(language) or self.prove(language)
        if self.faults[language]:
            raise Trouble(self.faults[language])

    def need_again(self, language: Language) -> None:
        """After a build that has failed, in case the machine has changed since the last proof."""
        fault = self.try_sample(language)
        if fault:
            raise Trouble(fault)

    def prove(self, language: Language) -> str:
        """Lets builds and runs read the toolchain, and tries it. Returns the fault, or nothing."""
        self.locate(language, language.tools())
        self.workspace.confinement.allow(language.named_paths())
        return self.try_sample(language)

    def find_all(self) -> None:
        """A script may call any tool, and should get the one that the teacher's shell would."""
        for language in LANGUAGES:
            names = OTHER_PYTHONS if language is PYTHON else ()
            for tools in [language.tools(), *([[name]] for name in names)]:
                if language.tools_at is not None and may_be_shim(tools[-1][0]):
                    self.locate(language, tools)

    def places_named(self, language: Language, tool: Sequence[str], sandbox: Sandbox) -> list[str]:
        answer = self.workspace.runner.run([*tool, *language.where], sandbox, BUILD_LIMITS)
        return re.findall(language.where_pattern, os.fsdecode(answer.output + answer.errors))

    def locate(self, language: Language, tools: list[list[str]]) -> None:
        """Asks the tool where it is installed, and lets builds and runs read that."""
        if tools[-1][0] in self.located:
            return
        self.located.add(tools[-1][0])
        confinement = self.workspace.confinement
        # No student's code takes part in this, so it is run as the teacher's shell would run it.
        variables = {name: value for name, value in os.environ.items() if name not in SEARCH_PATHS}
        shell = Sandbox(Path.cwd(), {**variables, 'GOTOOLCHAIN': 'local'}, None)
        places = self.places_named(language, tools[-1], shell)
        confinement.allow_toolchain(map(Path, places))
        if not places or language.tools_at is None or not may_be_shim(tools[-1][0]):
            return
        # A shim goes by the home folder and the current one, and a run has others.
        with scratch_folder(self.workspace.folder) as folder:
            with confinement.sandbox(folder, {}, Needs()) as sandbox:
                if self.places_named(language, tools[-1], sandbox)[:1] == places[:1]:
                    return
        real_folder = Path(os.path.normpath(Path(places[0], language.tools_at)))
        for name, *_ in tools:
            if (real_folder / name).is_file():
                confinement.pin(real_folder / name)

    def try_sample(self, language: Language) -> str:
        """Returns the fault, or nothing."""
        fault = self.fault_of_sample(language, self.workspace)
        if fault and self.workspace.is_confined:
            unconfined = copy.copy(self.workspace)
            unconfined.confinement, unconfined.answers = NoConfinement(unconfined.folder), {}
            if not self.fault_of_sample(language, unconfined):
                fault += ('; the confinement is the cause, since it works with --unconfined: its '
                          'tools need a file, a variable or a call that a program is not given')
        return fault and f'a small, sound program in {language.name} {fault}'

    def fault_of_sample(self, language: Language, workspace: Workspace) -> str:
        """Builds and runs it in just the way of a submission."""
        with scratch_folder(workspace.folder) as folder:
            self.write_sample(language, folder / 'sample')
            tree = Tree(Submission('sample', parts={PurePath(): folder / 'sample'}),
                        folder / 'tree', None)
            program = workspace.build(tree, language, folder).programs[0]
            if program.candidate.command:
                return self.fault_of_run(program, workspace)
            return 'does not build: ' + language.first_error(program.candidate.messages)

    def write_sample(self, language: Language, folder: Path) -> None:
        if self.given is not None:  # the teacher's flags may name one of its headers
            for name, origin in course_files(self.given).items():
                if not languages_of(name):
                    copy_file(origin, folder / name)
        folder.mkdir(exist_ok=True)
        for file, text in language.sample.items():
            (folder / file).write_text(text)

    def fault_of_run(self, program: Program, workspace: Workspace) -> str:
        with workspace.stage(program) as stage:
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
