"""One cause for all of a program's failures, where there is one."""
from __future__ import annotations

from dataclasses import dataclass, field

from .attempts import Attempt, Result
from .runner import Ending
from .search import Finding


LINES_AROUND_A_BOARD = 300  # of prompts, rules and stages


@dataclass(frozen=True)
class Diagnosis:
    reason: str
    is_whole: bool  # then the checker's hints and advice would only mislead, and are left out
    remarks: list[str] = field(default_factory=list)  # for the report
    answers: bool = False  # the program does, in another convention


def of_finding(finding: Finding, attempt: Attempt) -> Diagnosis:
    changes = finding.changes
    joined = ', '.join(changes[:-1]) + ', and ' + changes[-1] if changes[1:] else changes[0]
    remarks = []
    if finding.example is not None:
        remarks = [f'For test 1, {attempt.results[0].test.line}, the program wants this:',
                   *finding.example.as_given()]
    return Diagnosis(f'it passes every test if it {joined}', True, remarks, answers=True)


def of_same_output(attempt: Attempt) -> Diagnosis | None:
    results = attempt.results
    first = results[0]
    if not attempt.ignores_input or not all(each.run.has_exited for each in results):
        return None
    # A crash after the first prompt is better explained by its error.
    if not first.run.output.strip() or (first.run.errors and not first.verdict.has_board):
        return None
    reason = 'it prints the same output for every test, so it seems to ignore its input'
    is_tiling = attempt.points > 0 or first.checker.is_any_tiling(first.run.output)
    if is_tiling is not None:
        reason += '; that output is ' + ('a tiling' if is_tiling else 'no tiling')
    return Diagnosis(reason, bool(is_tiling))


def after_sound_board(result: Result) -> bytes | None:
    """What follows the first sound board of the output, if it has one near its start."""
    lines = result.run.output.splitlines(keepends=True)
    least = int(result.checker.fact(result.test.board, 'rows') or 1)
    if result.checker.conventions.get('from') == 'tiles':
        least = least * int(result.checker.fact(result.test.board, 'cols') or 1) // 3
    for count in range(max(least, 1), min(len(lines), least + LINES_AROUND_A_BOARD) + 1):
        if lines[count - 1] not in lines[max(count - 3, 0):count - 1]:  # spares a repeated prompt
            if result.checker.judge(result.test.board, b''.join(lines[:count])).is_ok:
                return b''.join(lines[count:])
    return None


def of_endless_asking(attempt: Attempt) -> Diagnosis | None:
    result = attempt.failures[0]
    if result.run.ending not in (Ending.TIMED_OUT, Ending.FLOODED):
        return None
    rest = after_sound_board(result)
    if rest is None:
        return None
    habit = 'asks again' if rest.strip() or result.run.errors else 'waits, or asks again,'
    return Diagnosis(f'it prints a sound board, and then {habit} without end, though it should '
                     'stop when its input does', False)
