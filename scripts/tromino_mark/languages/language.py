"""What the languages share: a language's row, the place where it builds, and what that yields."""
from __future__ import annotations

import contextlib
import os
import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Callable, Iterable, Iterator, Mapping, Sequence

from ..confinement import Sandbox
from ..runner import Limits, Run, Runner, why_stopped
from ..text import decoded, shortened

# For one submission in one language.
SOURCES_MAX = 500
BUILD_SECONDS = 60

LARGE_FILE_BYTES = 1 << 20

# An array with an initializer makes an object file far larger than any output.
BUILD_LIMITS = Limits(BUILD_SECONDS, file_bytes=2 << 30)

# What each language's sample prints.
SAMPLE_OUTPUT = 'sound'


@dataclass
class Candidate:
    """A file that could be the program."""
    file: PurePath  # within the submission
    command: list[str] = field(default_factory=list)  # empty if it does not build
    messages: str = ''  # of the build, if so
    variables: dict[str, str] = field(default_factory=dict)
    lacks_main: bool = False  # it compiles, but is no program
    top: Path | None = None  # of another copy than the site's, if it runs in that
    start: Path | None = None  # the folder of its runs, if that is not its own


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    extensions: tuple[str, ...]  # in any letter case, unless one is written in capitals
    tools: Callable[[], list[list[str]]]  # the commands that it needs
    build: Callable[[BuildSite], list[Candidate]]
    sample: Mapping[str, str]  # the files of a small, sound program
    where: Sequence[str]  # arguments that make the last tool say where it is installed
    reads_input: str  # a pattern for code that does, and so is likelier to be the program
    build_error: str  # a pattern for the line of a build's messages that is most worth quoting
    version: Callable[[], list[str]]  # the command with which its compiler names itself
    where_pattern: str = r'(?m)^/.*'
    crash: str = r'(?!)'  # the same for standard error, where the last line does not name the cause
    # Patterns for an error, of a build or of a run, which says that this machine lacks a header or
    # a package. A group, if there is one, is the name of that thing.
    lacks_named: Sequence[str] = ()
    lacks: Sequence[str] = ()  # the same for what no slip in typing can ask for, such as a display
    has_slow_first_use: bool = False  # its libraries build caches, as matplotlib does of the fonts
    has_silent_errors: bool = False  # a call that fails says nothing, and the program goes on
    uses_cache: bool = False
    links: bool = False  # its build makes an executable, and so has to set a file's mode
    # From the first place that it names to the folder of its real tools, if they may be shims.
    tools_at: str | None = None
    named_paths: Callable[[], list[Path]] = list  # that the teacher's settings point the tools to
    second_reading: Callable[[], Language | None] = lambda: None  # for when no file builds

    def owns(self, file: PurePath) -> bool:
        return file.suffix in self.extensions or file.suffix.lower() in self.extensions

    def lack_in(self, text: str, files: Iterable[PurePath]) -> re.Match[str] | None:
        """What the submission has itself is not lacking, but was named wrongly."""
        own = {name for file in files if self.owns(file) for name in (file.stem, *file.parts)}
        matches = (found for pattern in (*self.lacks_named, *self.lacks)
                   for found in re.finditer(pattern, text))
        return next((found for found in matches if not found.groups() or found[1] not in own), None)

    def version_at(self, site: BuildSite) -> str:
        """Such as "Python 3.11.2"; or only the tool's name, if it tells no more."""
        name = os.path.basename(self.version()[0])
        found = re.search(r'(?m)^.*\d\.\d.*', site.ask(*self.version()).messages)
        if found is None:
            return name
        line = shortened(found[0].strip(), 80)
        return line if ' ' in line else f'{name} {line}'  # node says only "v20.11.0"

    def first_error(self, messages: str) -> str:
        lines = [line for line in messages.splitlines() if line.strip()]
        errors = [line for line in lines if re.search(self.build_error, line)]
        return (errors or lines or ['the compiler gave no reason'])[0].strip()


@dataclass
class Outcome:
    """Of one command of a build."""
    run: Run
    messages: str

    @property
    def succeeds(self) -> bool:
        return self.run.succeeds


@dataclass
class BuildSite:
    """A copy of one submission, so that nothing is written beside the student's own files."""
    runner: Runner
    sandbox: Sandbox
    top: Path  # of the copy, which is inside the sandbox's folder
    files: list[PurePath]
    sources: list[PurePath]  # those in this language, with the likeliest first
    cache: Path  # for the whole class, like the next
    answers: dict[tuple[str, ...], Outcome]
    seconds_spent: float = 0
    unbuilt: list[str] = field(default_factory=list)  # why some files were not even tried

    @property
    def folder(self) -> Path:
        return self.sandbox.folder

    @property
    def is_out_of_time(self) -> bool:
        """Then no more files are built, and those that are ready are tried."""
        return self.seconds_spent > BUILD_SECONDS

    def in_turn(self, files: Sequence[PurePath]) -> Iterator[PurePath]:
        """The files, as far as the bounds allow. A file that is left over is noted."""
        for number, file in enumerate(files):
            if number == SOURCES_MAX or (number > 0 and self.is_out_of_time):
                bound = (f'{SOURCES_MAX} files' if number == SOURCES_MAX else
                         f'{BUILD_SECONDS} seconds')
                self.unbuilt.append(f'{file} was not built, since the build had taken {bound}')
                return
            yield file

    def text_of(self, file: PurePath) -> str:
        return (self.top / file).read_bytes().decode('utf-8-sig', 'replace')

    def run(self, command: Sequence[str], start_in: Path | None = None) -> Outcome:
        run = self.runner.run(command, self.sandbox, BUILD_LIMITS, start_in=start_in or self.top)
        self.seconds_spent += run.seconds
        stop = why_stopped(run, BUILD_SECONDS)
        messages = f'{command[0]}: error: {stop}\n' if stop else ''
        messages += decoded(run.output + run.errors)
        return Outcome(run, messages.replace(f'{self.top}/', '').replace(f'{self.folder}/', ''))

    def ask(self, *command: str) -> Outcome:
        """Runs a command whose answer depends on the toolchain alone, once for the whole class."""
        if command not in self.answers:
            self.answers[command] = self.run(command, self.folder)
        return self.answers[command]


def copy_for_build(origin: Path, target: Path) -> None:
    """A large file is data, which no build writes to, so a link saves copying it."""
    def copy(file: str, to: str) -> None:
        if os.path.getsize(file) > LARGE_FILE_BYTES:
            with contextlib.suppress(OSError):  # not every disk has links
                return os.link(file, to)
        shutil.copy(file, to)

    shutil.copytree(origin, target, copy_function=copy)


def as_operand(file: PurePath) -> str:
    """Short, for the compiler's messages; but "-x.c" must not pass for an option."""
    return f'./{file}' if str(file)[0] in '-@' else str(file)


def nearest_first(lead: PurePath, paths: Iterable[PurePath]) -> list[PurePath]:
    """So that v2/main.c gets v2/tile.c, and not v1/tile.c."""
    def distance(path: PurePath) -> int:
        shared = len(os.path.commonprefix([lead.parent.parts, path.parent.parts]))
        return len(lead.parts) + len(path.parts) - 2 * shared
    return sorted(paths, key=distance)


def furthest(failures: Sequence[Outcome], error_line: str) -> Outcome:
    """Of the attempts at one file, that whose first error comes latest. So a C++20 program is told
    of its own mistake, and not of what C++17 lacks. The pattern's group is the number of a line."""
    def line_of_error(failure: Outcome) -> int:
        found = re.search(error_line, failure.messages)
        return int(found[1]) if found else 0
    return max(failures, key=line_of_error)


def build_with_what_fits(
        site: BuildSite, lead: PurePath, others: Sequence[PurePath],
        build: Callable[[list[PurePath]], Outcome],
        misfits_in: Callable[[str, list[PurePath]], list[PurePath]]) -> tuple[list[PurePath], str]:
    """Builds `lead` with the `others`, less those that the compiler objects to, such as a unit test
    or an old copy. Returns the files that were built, or else none and the messages."""
    kept = list(others)
    messages = []
    while True:
        outcome = build([lead, *kept])
        if outcome.succeeds:
            return [lead, *kept], ''
        misfits = misfits_in(outcome.messages, kept)
        # Where the lead is at fault too, its own errors come before those of a stray file.
        messages.append(outcome.messages)
        if not misfits or site.is_out_of_time:
            lead_is_at_fault = len(messages) > 1 and misfits_in(messages[0], [lead])
            return [], messages[-1] + messages[0] if lead_is_at_fault else messages[0]
        kept = [file for file in kept if file not in misfits]
