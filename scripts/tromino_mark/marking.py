"""The marks of one submission."""
from __future__ import annotations

import os
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from . import Trouble, Unfit
from .checker import Checker, Test, Verdict
from .languages import Build, Submission, command_of_executable, first_error
from .reports import describe_failure, excerpt
from .runner import OUTPUT_MB_MAX, Run, Runner, scratch_folder, signal_name
from .text import decoded, one_line, shortened

BUILD_SECONDS = 60


@dataclass
class Settings:
    tests: str
    programs: list[str]
    options: list[str]
    seconds: str = '2'
    folder: str | None = None
    input: str | None = None
    arguments: str = ''


@dataclass
class Mark:
    passed: int = 0
    reason: str = ''  # of the first failure
    report: list[str] = field(default_factory=list)
    picture: bytes | None = None


def last_words(errors: bytes) -> str:
    """The last line of standard error. Java, Node and Go name the error further up, so that too."""
    lines = [line.strip() for line in decoded(errors).splitlines() if line.strip()]
    named = [line for line in lines if re.match(r'Exception in |[\w.]*Error\b|panic:', line)]
    quoted = named[-1:] + lines[-1:] if named[-1:] != lines[-1:] else lines[-1:]
    return ' ... '.join(shortened(line, 200) for line in quoted)


class Marker:
    def __init__(self, settings: Settings, checker: Checker, tests: list[Test], work: Path) -> None:
        self.settings = settings
        self.checker = checker
        self.tests = tests
        self.work = work
        self.runner = Runner()

    def need_disk(self) -> None:
        """A build or a run that has failed on a full disk says nothing about the student."""
        with tempfile.TemporaryFile(dir=self.work) as file:
            file.write(bytes(1 << 16))

    def build(self, submission: Submission, folder: Path) -> list[str]:
        """Returns the command that runs the submission."""
        if submission.unfit is not None:
            raise submission.unfit
        if submission.language is None:
            return command_of_executable(submission.path)
        build = Build(submission, submission.language, folder)
        environment = {'LC_ALL': 'C.UTF-8', 'TMPDIR': str(folder), 'GOPROXY': 'off',
                       'GOCACHE': str(self.work / 'go'), 'GOTOOLCHAIN': 'local'}
        run = self.runner.run(build.expand(submission.language.build), folder, Path(os.devnull),
                              BUILD_SECONDS, environment)
        messages = decoded(run.output + run.errors).replace(f'{folder}/', '')
        if run.timed_out:
            raise Unfit(f'does not compile: the build took over {BUILD_SECONDS} s', messages)
        if run.status < 0 or (run.status > 0 and 'No space left on device' in messages):
            raise Trouble(f'the compiler failed on {submission.name}: ' + (
                signal_name(-run.status) if run.status < 0 else 'the disk is full'))
        if run.status > 0 or run.floods:
            self.need_disk()
            raise Unfit('does not compile: ' + shortened(first_error(messages), 300), messages)
        return build.expand(submission.language.run)

    def run(self, command: list[str], test: Test, built_in: Path) -> tuple[Run, list[str]]:
        """Returns the run, and the names of the files that it left in its folder."""
        stdin = self.work / 'input'
        stdin.write_bytes(test.input)
        with scratch_folder(self.work) as folder:
            try:
                run = self.runner.run(command + test.arguments, folder, stdin,
                                      float(self.settings.seconds),
                                      {'PYTHONDONTWRITEBYTECODE': '1', 'PYTHONUTF8': '1'})
            except OSError as error:
                if error.filename != command[0]:
                    raise
                raise Unfit(f'it cannot be run ({error.strerror}); if it is a script, '
                            'check its #! line, and save it with LF line ends') from None
            run.errors = run.errors.replace(os.fsencode(f'{built_in}/'), b'')
            return run, sorted(path.name for path in folder.glob('*'))

    def failure_of(self, run: Run, verdict: Verdict, files: list[str]) -> str:
        """Why a run earns no point, or nothing if it does. An exit status alone fails nothing."""
        if run.floods:
            return f'more than {OUTPUT_MB_MAX} MB of output'
        if run.timed_out:
            failure = f'timed out after {self.settings.seconds} s'
        elif run.status < 0:
            failure = f'killed by {signal_name(-run.status)}'
        elif verdict.is_ok:
            return ''
        elif not run.output:
            failure = f'no output (exit status {run.status})'
        else:
            failure = verdict.reason or 'the output is no tiling'
        if files and not verdict.has_board:
            failure += f'; it wrote the file {files[0]}, but the board must go to standard output'
        lacks_board = not verdict.has_board or re.match(r'no \S+ grid was found', verdict.reason)
        if lacks_board and last_words(run.errors):
            failure += '; standard error: ' + last_words(run.errors)
        return failure

    def run_test(self, command: list[str], test: Test, built_in: Path, mark: Mark) -> None:
        run, files = self.run(command, test, built_in)
        verdict = Verdict(False, '', False) if run.floods else self.checker.judge(test, run.output)
        failure = self.failure_of(run, verdict, files)
        if not failure:
            mark.passed += 1
            return
        self.need_disk()
        mark.reason = mark.reason or f'test {test.number}: {failure}'
        if self.settings.folder is None:
            return
        has_faults = run.output and not (verdict.is_ok or run.floods or run.timed_out)
        faults = self.checker.explain(test, run.output) if has_faults else []
        if faults and faults[0].endswith(failure):
            failure = 'the output is not the tiling that was asked for'
        mark.report += describe_failure(test, run, failure, faults)
        if has_faults and mark.picture is None:
            mark.picture = self.checker.draw(test, run.output)

    def mark(self, submission: Submission) -> Mark:
        mark = Mark()
        try:
            with scratch_folder(self.work) as folder:
                command = self.build(submission, folder)
                for test in self.tests:
                    self.run_test(command, test, folder, mark)
        except Unfit as unfit:
            mark.reason = unfit.reason
            mark.report += ['compiler: ' + line for _, line in
                            excerpt(unfit.details.encode('utf-8', 'backslashreplace'))]
        reason = f'; {one_line(mark.reason)}' if mark.reason else ''
        mark.report.append(f'{mark.passed} of {len(self.tests)} tests passed{reason}')
        return mark
