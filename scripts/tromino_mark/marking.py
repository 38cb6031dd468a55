"""The mark of one submission, which is that of the best of the files that could be its program."""
from __future__ import annotations

import contextlib
from dataclasses import dataclass, field
from pathlib import Path

from . import Trouble, Unfit, diagnosis
from .attempts import Attempt, attempt
from .checker import Checker
from .diagnosis import Diagnosis
from .executables import is_script, need_executable
from .feedback import describe_build, describe_choice, describe_failures, first_faulty_picture
from .languages.language import CANDIDATES_MAX, Language
from .runner import Ending, Limits
from .scratch import scratch_folder
from .search import Course, find_convention
from .submissions import Submission, Tree
from .testfile import Templates, Test
from .text import shortened
from .toolchains import Toolchains
from .workspace import Program, Workspace


@dataclass
class Mark:
    points: int = 0
    reason: str = ''  # empty if every test has passed
    details: list[str] = field(default_factory=list)  # for the report
    picture: bytes | None = None


@dataclass
class Choice:
    """What a submission offers."""
    programs: list[Program] = field(default_factory=list)  # with the likeliest first
    flaws: list[str] = field(default_factory=list)
    trouble: Trouble | None = None  # with a language, whose files therefore cannot be tried


def runnable(programs: list[Program]) -> list[Program]:
    return [program for program in programs if program.candidate.command]


class NotMarked(Exception):
    """The machine's trouble, which touches only this submission."""


class Marker:
    def __init__(self, workspace: Workspace, checker: Checker, tests: list[Test],
                 templates: Templates, limits: Limits, given: Path | None,
                 writes_reports: bool) -> None:
        self.workspace = workspace
        self.checker = checker
        self.tests = tests
        self.templates = templates
        self.limits = limits
        self.given = given
        self.writes_reports = writes_reports
        self.toolchains = Toolchains(workspace, limits, given)
        self.course: Course | None = None  # made when the first program fails

    def survey(self, submission: Submission) -> None:
        """Finds the trouble that marking it would meet. Only its likeliest language must work,
        since a script for plots is no reason to install a compiler."""
        with scratch_folder(self.workspace.folder) as folder:
            try:
                if submission.executable is not None:
                    need_executable(submission.executable)
                    if is_script(submission.executable):
                        self.toolchains.find_all()
                else:
                    language = Tree(submission, folder / 'tree', self.given).languages[0]
                    self.toolchains.need(language)
            except Unfit:
                pass  # it will score 0

    def build(self, tree: Tree, language: Language, folder: Path) -> list[Program]:
        self.toolchains.need(language)
        programs = self.workspace.build(tree, language, folder)
        if runnable(programs):
            return programs
        self.toolchains.need_again(language)
        other = language.second_reading()
        if other is not None:
            with contextlib.suppress(Trouble):  # a course in C need not have a C++ compiler
                self.toolchains.need(other)
                return runnable(self.workspace.build(tree, other, folder)) or programs
        return programs

    def choice_of(self, submission: Submission, folder: Path) -> Choice:
        choice = Choice()
        if submission.parts:
            tree = Tree(submission, folder / 'tree', self.given)
            choice.flaws = tree.flaws
            for language in tree.languages:
                try:
                    choice.programs += self.build(tree, language, folder)
                except Trouble as trouble:
                    choice.trouble = trouble
            choice.programs.sort(key=lambda program: tree.sources.index(program.candidate.file))
        if submission.executable is not None:
            choice.programs.insert(
                0, self.workspace.executable(submission.executable, self.given, folder))
        elif not submission.parts:
            raise Unfit('no program was handed in')
        return choice

    def try_in_turn(self, programs: list[Program]) -> list[Attempt]:
        """Returns the attempts with the best first. One that passes every test ends the trying."""
        attempts = []
        tried = 0
        for program in programs:
            if not program.candidate.command:
                attempts.append(Attempt(program))
            elif tried < CANDIDATES_MAX:
                tried += 1
                attempts.append(
                    attempt(program, self.tests, self.workspace, self.checker, self.limits))
                if attempts[-1].points == len(self.tests):
                    break
        return sorted(attempts, key=lambda each: (-each.points, -each.boards_printed))

    def diagnose(self, attempts: list[Attempt]) -> tuple[Attempt, Diagnosis | None]:
        """Of attempts with equal points, one that only has another convention is the program."""
        best = attempts[0]
        endless = diagnosis.of_endless_asking(best) if best.results else None
        if endless is not None:
            return best, endless
        rivals = [each for each in attempts if each.results and each.points == best.points]
        if rivals:
            self.course = self.course or Course(self.tests, self.templates, self.checker)
            found = find_convention(self.course, rivals, self.workspace, self.limits)
            if found is not None:
                return found[0], diagnosis.of_finding(found[1], found[0])
        return best, diagnosis.of_same_output(best) if best.results else None

    def reason_of(self, marked: Attempt, cause: Diagnosis | None) -> str:
        program = marked.program
        if program.language is not None and not marked.results:
            error = program.language.first_error(program.candidate.messages)
            return 'does not compile: ' + shortened(error, 300)
        if cause is not None and cause.is_whole:
            return cause.reason
        first = marked.failures[0]
        reason = first.failure(self.limits.seconds)
        if first.run.ending is not Ending.NOT_STARTED:  # which is so for every test
            reason = f'test {first.test.number}: {reason}'
        return reason if cause is None else f'{cause.reason}; {reason}'

    def mark_best(self, choice: Choice) -> Mark:
        attempts = self.try_in_turn(choice.programs)
        if attempts and attempts[0].points == len(self.tests):
            return Mark(len(self.tests), details=describe_choice(attempts[0], attempts,
                                                                 choice.programs))
        if choice.trouble is not None:
            raise NotMarked(str(choice.trouble))
        marked, cause = self.diagnose(attempts)
        mark = Mark(marked.points, '; '.join([self.reason_of(marked, cause), *choice.flaws[:1]]))
        if len({program.candidate.file for program in choice.programs}) > 1:
            mark.reason += f'; the file that was marked is {marked.program.candidate.file}'
        if self.writes_reports:
            is_explained = cause is not None and cause.is_whole
            mark.details = [*describe_choice(marked, attempts, choice.programs),
                            *describe_build(marked.program.candidate.messages),
                            *describe_failures(marked, self.limits.seconds, is_explained),
                            *(cause.remarks if cause else [])]
            mark.picture = None if is_explained else first_faulty_picture(marked)
        return mark

    def mark(self, submission: Submission) -> Mark:
        with scratch_folder(self.workspace.folder) as folder:
            try:
                return self.mark_best(self.choice_of(submission, folder))
            except Unfit as unfit:
                self.workspace.need_disk()
                return Mark(0, unfit.reason)
