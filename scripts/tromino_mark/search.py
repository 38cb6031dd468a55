"""The search for conventions under which a failing program passes every test.

A wrong reading makes no tiling by chance, so each usual way is simply tried. It is tried on one
board, and what passes there is then tried on all the tests.
"""
from __future__ import annotations

import contextlib
import shlex
from dataclasses import dataclass
from typing import Iterator, Sequence

from . import Trouble
from .attempts import Attempt, Result, result_of
from .checker import Checker
from .conventions import Conventions, as_options, parse_conventions
from .runner import Ending, Limits, Run
from .testfile import Templates, Test
from .ways import NUMBER, TRIAL_SQUARE, Square, Way, square_of, trial_test, usual_way
from .workspace import Stage, Workspace

SEARCH_SECONDS = 9  # for a submission, so that with the last verdict it takes under 10
FIRST_LOOK_SECONDS = 0.2
# Room for every stage. A program that takes the side for K prints more, which is slow to judge.
TRIAL_BYTES_PER_CELL = 1000

LABELS = {'id': 'labels each tile by a number of its own', 'shape': 'labels each tile by its shape',
          'color': 'uses a label for several tiles, as if it were a color'}


@dataclass(frozen=True)
class Finding:
    changes: list[str]  # each completes "if it ..."
    example: Test | None  # the first test as the program wants it, if that is another way


class OutOfTime(Exception):
    pass


def hinted_conventions(result: Result) -> Conventions:
    """The other base is left to the ways, since a program that has it needs another input."""
    try:
        hinted = parse_conventions(shlex.split(result.verdict.hint.replace('\0', '')))
    except (ValueError, Trouble):  # the names in a hint are the program's own labels
        return {}
    return {} if 'base' in hinted or 'random' in hinted else hinted


def changes_of_hint(hinted: Conventions, column_is_first: bool) -> list[str]:
    changes = []
    if 'fields' in hinted:
        changes.append('takes the row before the column' if column_is_first else
                       'takes the column before the row')
    if 'origin' in hinted:
        changes.append(f"counts rows from the {hinted['origin']}")
    options = ' '.join(shlex.quote(word) for option in as_options(hinted, ('from', 'show', 'names'))
                       for word in option.split('=', 1))
    if options:
        habit = ('lists its tiles in place of a grid' if 'from' in hinted else
                 LABELS.get(hinted.get('show') or '', 'has other names for the shapes'))
        changes.append(f'is marked as a program that {habit} ({options})')
    return changes


class Course:
    """The tests, and what the search needs to know of them. It is the same for the whole class."""

    def __init__(self, tests: list[Test], templates: Templates, checker: Checker) -> None:
        self.tests = tests
        self.checker = checker
        squares = [square_of(test, checker) for test in tests]
        self.squares = [square for square in squares if square is not None]
        self.ways: Sequence[Way | None] = [None]  # which leaves each test as it is
        self.usual: Way | None = None
        self.trial = max(tests[:10], key=lambda test: len(test.line))
        if len(self.squares) == len(tests):
            self.trial, self.trial_square = self.choose_trial(templates)
            self.usual = usual_way(self.trial, self.trial_square, checker.conventions)
            self.ways = self.usual.neighbors()
        rows, cols = (int(checker.fact(self.trial.board, name) or 1) for name in ('rows', 'cols'))
        self.trial_bytes = TRIAL_BYTES_PER_CELL * max(rows * cols, TRIAL_SQUARE.side ** 2)

    def choose_trial(self, templates: Templates) -> tuple[Test, Square]:
        """The trial board suits a course whose tests are like it. Else the nearest test serves."""
        is_named_in_full = 'random' in self.checker.conventions or any(
            len(NUMBER.findall(test.line)) >= 3 for test in self.tests)
        if is_named_in_full and all(square.k is not None for square in self.squares):
            with contextlib.suppress(Trouble):  # the course's --names may be too few for it
                return trial_test(self.tests[0], templates, self.checker)
        return min(zip(self.tests, self.squares),
                   key=lambda pair: (pair[1].side < 4, abs(pair[1].side - TRIAL_SQUARE.side)))

    def restated(self, way: Way | None) -> list[Test]:
        """The trial board, and then the tests."""
        tests = [self.trial, *self.tests]
        if way is None:
            return tests
        return list(map(way.restate, tests, [self.trial_square, *self.squares]))

    def conventions(self, way: Way | None) -> Conventions:
        course = self.checker.conventions
        return course if way is None else way.conventions(course)


class Search:
    """For one program."""

    def __init__(self, course: Course, attempt: Attempt, stage: Stage, limits: Limits,
                 deadline: float) -> None:
        self.course = course
        self.stage = stage
        self.limits = limits
        self.deadline = deadline
        self.runs: dict[tuple[bytes, tuple[str, ...]], Run] = {
            (each.test.input, each.test.arguments): each.run for each in attempt.results}
        finished = [each.run.seconds for each in attempt.results if each.run.has_exited]
        self.first_look = max(FIRST_LOOK_SECONDS, 2 * min(finished, default=0))

    def run(self, test: Test, limits: Limits) -> Run:
        left = self.deadline - self.stage.runner.now()
        if left <= 0:
            raise OutOfTime
        known = self.runs.get((test.input, test.arguments))
        if known is None or (known.ending is Ending.TIMED_OUT and known.seconds < limits.seconds):
            limits = Limits(min(limits.seconds, self.limits.seconds, left),
                            min(limits.output_bytes, self.limits.output_bytes))
            known = self.stage.run(test.input, test.arguments, limits)
            self.runs[test.input, test.arguments] = known
        return known

    def result(self, test: Test, conventions: Conventions, limits: Limits) -> Result:
        return result_of(test, self.run(test, limits), self.course.checker.under(conventions))

    def passes_all(self, tests: list[Test], conventions: Conventions) -> bool:
        checker = self.course.checker.under(conventions)
        return all(not checker.objection(test.board)
                   and self.result(test, conventions, self.limits).passes for test in tests)

    def follows_size(self, way: Way | None) -> bool:
        """Whether a board of another size comes out whole too. Many programs default to 8x8."""
        others = [(square.side, index) for index, square in enumerate(self.course.squares, 1)
                  if way is not None and square.side not in (1, self.course.trial_square.side)]
        if not others:
            return False
        test = self.course.restated(way)[min(others)[1]]
        return self.result(test, self.course.conventions(way), self.limits).verdict.has_whole_board

    def trials(self) -> Iterator[tuple[Way | None, Result]]:
        """Each way gets a short look first, since a wrong input makes many a program hang."""
        ways = list(self.course.ways)
        for seconds in self.first_look, self.limits.seconds:
            late = []
            while ways:
                way = ways.pop(0)
                result = self.result(self.course.restated(way)[0], self.course.conventions(way),
                                     Limits(seconds, self.course.trial_bytes))
                if result.run.ending is Ending.TIMED_OUT:
                    late.append(way)
                elif result.run.has_exited:
                    yield way, result
                    if way and result.verdict.has_whole_board and self.follows_size(way):
                        # It has understood the input, so only the base can still be wrong.
                        ways, late = [other for other in ways if way.is_like(other)], []
            ways = late

    def find(self) -> Finding | None:
        for way, result in self.trials():
            hinted = hinted_conventions(result)
            if not result.passes and not hinted:
                continue
            usual = self.course.usual
            changes = way.changes_from(usual) if way and usual else []
            changes += changes_of_hint(hinted, usual is not None and usual.column_is_first)
            tests = self.course.restated(way)[1:]
            if changes and self.passes_all(tests, {**self.course.conventions(way), **hinted}):
                return Finding(changes, None if way == usual else tests[0])
        return None


def find_convention(course: Course, attempts: list[Attempt], workspace: Workspace,
                    limits: Limits) -> tuple[Attempt, Finding] | None:
    deadline = workspace.runner.now() + SEARCH_SECONDS
    for attempt in attempts:
        with workspace.stage(attempt.program) as stage:
            try:
                finding = Search(course, attempt, stage, limits, deadline).find()
            except OutOfTime:
                return None
        if finding is not None:
            return attempt, finding
    return None
