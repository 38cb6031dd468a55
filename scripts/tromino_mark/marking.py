"""The mark of one submission, which is that of the best of the files that could be its program."""
from __future__ import annotations

import contextlib
import math
from dataclasses import dataclass, field, replace
from pathlib import Path

from . import NotMarked, Trouble, Unfit, diagnosis, hindrances
from .attempts import Attempt, attempt, result_of
from .checker import Checker
from .diagnosis import Diagnosis
from .executables import is_script, need_executable
from .feedback import describe_builds, describe_choice, describe_failures, first_faulty_picture
from .languages.language import Language
from .runner import Ending, Limits
from .scratch import scratch_folder
from .search import Course, find_convention
from .submissions import Submission, Tree, course_files
from .testfile import Templates, Test
from .text import shortened
from .toolchains import Toolchains, missing_tool
from .workspace import Build, Program, Workspace

# So many files are tried even if one has answered, since another may answer better. Further files
# are tried while none has, for so long.
LIKELIEST_FILES = 8
FURTHER_SECONDS = 60


@dataclass
class Mark:
    points: int | None = 0  # none if the work could not be tried
    reason: str = ''  # empty if every test has passed
    notes: list[str] = field(default_factory=list)  # for the teacher
    details: list[str] = field(default_factory=list)  # for the report
    picture: bytes | None = None


def not_tried(causes: list[str]) -> list[str]:
    return ['not tried: ' + cause for cause in causes]


def no_mark(causes: list[str]) -> Mark:
    return Mark(None, 'not marked: ' + causes[0], not_tried(causes[1:]))


@dataclass
class Choice:
    """What a submission offers."""
    programs: list[Program] = field(default_factory=list)  # with the likeliest first
    untried: list[str] = field(default_factory=list)  # why some of its work is not among them


@dataclass
class Ruling:
    """Which attempt counts, and whether it earns a mark."""
    marked: Attempt
    has_mark: bool = True
    cause: Diagnosis | None = None
    broken: Attempt | None = None  # a file that does not compile, and is likelier the program

    @property
    def named(self) -> Attempt:
        return self.marked if self.broken is None or self.marked.points else self.broken


def runnable(programs: list[Program]) -> list[Program]:
    return [program for program in programs if program.candidate.command]


def build_error_of(program: Program) -> str:
    assert program.language is not None
    error = program.language.first_error(program.candidate.messages)
    return f'does not compile: {shortened(error, 300)}; the tool is {program.tool}'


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
        self.given_is_answer = False

    def survey(self, submission: Submission) -> None:
        """Finds the trouble that marking it would meet. Only its likeliest language is proved,
        since a script for plots is no reason to mend a compiler."""
        with scratch_folder(self.workspace.folder) as folder:
            try:
                if submission.executable is not None:
                    need_executable(submission.executable)
                    if is_script(submission.executable):
                        self.toolchains.find_all()
                    return
                languages = Tree(submission, folder / 'tree', self.given).languages
                if languages and not missing_tool(languages[0]):
                    self.toolchains.need(languages[0])
            except PermissionError:
                raise
            except (Unfit, NotMarked, OSError):
                pass  # its row will say so

    def survey_given(self, submissions: list[Submission]) -> None:
        """An answer among the course's files would be every student's best file."""
        if self.given is None or not any(each.parts for each in submissions):
            return
        alone = Submission(self.given.name, parts=course_files(self.given))
        with scratch_folder(self.workspace.folder) as folder:
            choice = self.sources_of(Tree(alone, folder / 'tree', None), folder)
            answer = next(filter(self.passes_all, runnable(choice.programs)), None)
        self.given_is_answer = answer is not None
        if answer is not None and any(each.executable is None for each in submissions):
            raise Trouble(f'--with {self.given}: {answer.candidate.file} passes every test with no '
                          "student's file, so everyone would get full marks; take it out")

    def passes_all(self, program: Program) -> bool:
        with self.workspace.stage(program) as stage:
            return all(
                result_of(test, stage.run_test(test.input, test.arguments, self.limits),
                          self.checker).passes for test in self.tests)

    def build(self, tree: Tree, language: Language, folder: Path) -> Build:
        self.toolchains.need(language)
        build = self.workspace.build(tree, language, folder)
        if runnable(build.programs):
            return build
        self.toolchains.need_again(language)
        other = language.second_reading()
        if other is None:
            return build
        with contextlib.suppress(Trouble):  # a course in C need not have a C++ compiler
            self.toolchains.need(other)
            second = self.workspace.build(tree, other, folder)
            # To a C compiler, <iostream> is a header that this machine lacks.
            if runnable(second.programs) or any(map(hindrances.of_build, build.programs)):
                return second
        return build

    def sources_of(self, tree: Tree, folder: Path) -> Choice:
        choice = Choice(untried=tree.untried())
        for language in tree.languages:
            try:
                build = self.build(tree, language, folder)
                choice.programs += build.programs
                choice.untried += build.unbuilt[:1]
            except Trouble as trouble:
                choice.untried.append(f'{tree.sources_in(language)[0]} cannot be built: {trouble}')
        choice.programs.sort(key=lambda program: tree.sources.index(program.candidate.file))
        return choice

    def choice_of(self, submission: Submission, folder: Path) -> Choice:
        choice = Choice()
        if submission.executable is None or submission.parts:
            # Only a script gets this far beside an answer, and that is not tried in its place.
            tree = Tree(submission, folder / 'tree', None if self.given_is_answer else self.given)
            choice = self.sources_of(tree, folder)
            if not choice.programs and not choice.untried:
                tree.refuse_lack_of_program()
        if submission.executable is not None:
            choice.programs.insert(
                0, self.workspace.executable(submission.executable, self.given, folder))
        return choice

    def try_in_turn(self, choice: Choice) -> list[Attempt]:
        """Returns the attempts with the best first. One that passes every test ends the trying. If
        time ends it, the choice gets one more cause."""
        programs = runnable(choice.programs)
        likeliest = min(LIKELIEST_FILES, len(programs))
        moved = [other for program in programs for other in program.from_outer_folders()]
        attempts: list[Attempt] = []
        deadline = math.inf
        for program in programs + moved:
            if len(attempts) == likeliest:
                deadline = self.workspace.runner.now() + FURTHER_SECONDS
            if len(attempts) >= likeliest and any(each.answers for each in attempts):
                break
            if self.workspace.runner.now() > deadline:
                choice.untried.append(f'{program.candidate.file} was not run, since the files '
                                      'before it took too long; take out the other programs')
                break
            attempts.append(attempt(program, self.tests, self.workspace, self.checker, self.limits))
            if attempts[-1].points == len(self.tests):
                break
        attempts += [Attempt(each) for each in choice.programs if not each.candidate.command]
        return sorted(attempts,
                      key=lambda each: (-each.points, not each.answers, -each.boards_printed))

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
        if not marked.results:
            return build_error_of(marked.program)
        if cause is not None and cause.is_whole:
            return cause.reason
        first = marked.failures[0]
        reason = first.failure(self.limits.seconds)
        if first.run.ending is not Ending.NOT_STARTED:  # which is so for every test
            reason = f'test {first.test.number}: {reason}'
        return reason if cause is None else f'{cause.reason}; {reason}'

    def rule(self, attempts: list[Attempt], untried: list[str]) -> Ruling:
        if attempts[0].points == len(self.tests):
            return Ruling(attempts[0])
        marked, cause = self.diagnose(attempts)
        if any(each.answers for each in attempts) or (cause is not None and cause.answers):
            return Ruling(marked, cause=cause)
        if untried:
            return Ruling(marked, has_mark=False, cause=cause)
        # What merely runs may be a helper, and the program the file that does not compile.
        broken = (each for each in attempts
                  if not each.results and not each.program.candidate.lacks_main)
        return Ruling(marked, cause=cause, broken=next(broken, None))

    def describe_runs(self, ruling: Ruling) -> Mark:
        """The mark of the attempt that counts, as if it were the only file."""
        marked, cause = ruling.marked, ruling.cause
        if marked.points == len(self.tests):
            return Mark(marked.points)
        mark = Mark(marked.points, self.reason_of(marked, cause))
        if self.writes_reports:
            is_explained = cause is not None and cause.is_whole
            mark.details = [*describe_failures(marked, self.limits.seconds, is_explained),
                            *(cause.remarks if cause else [])]
            mark.picture = None if is_explained else first_faulty_picture(marked)
        return mark

    def describe(self, ruling: Ruling, attempts: list[Attempt], programs: list[Program],
                 untried: list[str]) -> Mark:
        runs = self.describe_runs(ruling)
        details = [*describe_choice(ruling.named, attempts, programs, ruling.has_mark),
                   *describe_builds(programs)]
        if not ruling.has_mark:
            return replace(no_mark(untried), details=details + runs.details, picture=runs.picture)
        reason = runs.reason
        if ruling.broken is not None and ruling.marked.results:
            broken, ran = ruling.broken.program, ruling.marked.program.candidate.file
            reason = f'{broken.candidate.file} {build_error_of(broken)}; {ran} runs, but {reason}'
            details.append(f'The runs of {ran}:')
        notes = not_tried(untried)
        if len({program.candidate.file for program in programs}) > 1:
            notes.insert(0, f'the file that was marked is {ruling.named.program.candidate.file}')
        return Mark(runs.points, reason, notes, details + runs.details, runs.picture)

    def mark_best(self, choice: Choice) -> Mark:
        attempts = self.try_in_turn(choice)
        if not attempts:
            return no_mark(choice.untried)
        hindered = (hindrances.hindrance_of(each, self.workspace.is_confined) or
                    hindrances.of_silence(each, self.workspace, self.limits) for each in attempts)
        untried = list(dict.fromkeys([*filter(None, hindered), *choice.untried]))
        return self.describe(self.rule(attempts, untried), attempts, choice.programs, untried)

    def mark(self, submission: Submission) -> Mark:
        with scratch_folder(self.workspace.folder) as folder:
            try:
                mark = self.mark_best(self.choice_of(submission, folder))
            except Unfit as unfit:
                mark = Mark(0, str(unfit))
            except NotMarked as cause:
                mark = no_mark([str(cause)])
            except OSError as error:
                mark = no_mark([hindrances.of_error(error)])
        mark.notes = [*submission.notes, *mark.notes]
        return mark
