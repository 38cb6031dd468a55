"""One program's runs on the tests, and why each earns its point or does not."""
from __future__ import annotations

import re
from dataclasses import dataclass, field

from .checker import Checker, Verdict
from .languages import LANGUAGES
from .runner import Ending, Limits, Run, why_stopped
from .testfile import Test
from .text import decoded, shortened
from .workspace import Program, Workspace

# An executable may be written in any of the languages.
CRASH = re.compile('|'.join(language.crash for language in LANGUAGES))


def last_words(stream: bytes) -> str:
    """Its last line. Java, Node and Go name an error further up, so that line too."""
    lines = [line.strip() for line in decoded(stream).splitlines() if line.strip()]
    named = [line for line in lines if CRASH.match(line)]
    quoted = named[-1:] + lines[-1:] if named[-1:] != lines[-1:] else lines[-1:]
    return ' ... '.join(shortened(line, 200) for line in quoted)


@dataclass
class Result:
    test: Test
    run: Run
    checker: Checker  # under the conventions that gave the verdict
    verdict: Verdict

    @property
    def passes(self) -> bool:
        """An exit status alone fails nothing."""
        return self.run.has_exited and self.verdict.is_ok

    def failure(self, seconds: float, fault: str = '') -> str:
        """A `fault` stands in for what the checker says of the output."""
        run, verdict = self.run, self.verdict
        failure = why_stopped(run, seconds)
        if run.ending is Ending.NOT_STARTED:
            return f'{failure}; if it is a script, check its #! line, and save it with LF line ends'
        if run.ending is Ending.FLOODED:
            return failure
        if not failure and not run.output:
            failure = f'no output (exit status {run.status})'
        failure = failure or fault or verdict.reason or 'the output is no tiling'
        files = [name for name in run.files_left if not name.startswith('.')]  # unlike ~/.cache
        if files and not verdict.has_board:
            failure += f'; it wrote the file {files[0]}, but the board must go to standard output'
        if not verdict.has_whole_board and last_words(run.errors):
            failure += '; standard error: ' + last_words(run.errors)
        elif not verdict.has_board and last_words(run.output):  # "The hole is out of range"
            failure += '; its output ends with: ' + last_words(run.output)
        return failure


def result_of(test: Test, run: Run, checker: Checker) -> Result:
    is_judged = run.ending not in (Ending.FLOODED, Ending.NOT_STARTED)
    verdict = checker.judge(test.board, run.output) if is_judged else Verdict()
    return Result(test, run, checker, verdict)


@dataclass
class Attempt:
    program: Program
    results: list[Result] = field(default_factory=list)  # none if it does not build

    @property
    def points(self) -> int:
        return sum(result.passes for result in self.results)

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if not result.passes]

    @property
    def boards_printed(self) -> int:
        return sum(result.verdict.has_board for result in self.results)

    @property
    def ignores_input(self) -> bool:
        """Whether it prints the same for tests that differ."""
        given = {(result.test.input, result.test.arguments) for result in self.results}
        return len(given) > 1 and len({result.run.output for result in self.results}) == 1

    @property
    def answers(self) -> bool:
        """Whether it is an attempt at the task, and not a helper or an example."""
        return (self.boards_printed > 0 or self.points > 0) and not self.ignores_input


def zero_is_filler(results: list[Result], checker: Checker) -> bool:
    """Whether some output leaves cells of 0 uncovered. The strict rules leave no doubt of that."""
    if 'strict' in checker.conventions:
        return False
    if not any(each.verdict.filler == '0' and not each.verdict.hint for each in results):
        return False
    # In a course that numbers from 0, a larger tiling shows that the program does lay a tile 0.
    return checker.conventions.get('first') != '0' or all(
        checker.fact(each.test.board, 'size') == '2' for each in results if each.passes)


def attempt(program: Program, tests: list[Test], workspace: Workspace, checker: Checker,
            limits: Limits) -> Attempt:
    results = []
    with workspace.stage(program) as stage:
        for test in tests:
            run = stage.run_test(test.input, test.arguments, limits)
            results.append(result_of(test, run, checker))
            if not results[-1].passes:
                workspace.need_disk()
    from_one = checker.under({**checker.conventions, 'first': '1'})
    if zero_is_filler(results, checker) and not from_one.objection(tests[0].board):
        results = [result_of(each.test, each.run, from_one) if each.passes else each
                   for each in results]
    return Attempt(program, results)
