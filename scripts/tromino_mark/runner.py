"""Running a command within limits, and leaving no process behind."""
from __future__ import annotations

import contextlib
import ctypes
import enum
import os
import resource
import selectors
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Sequence

from . import Trouble
from .confinement import Sandbox, lower_limit
from .processes import Process, WaitMeter, children_by_parent

OUTPUT_MB_MAX = 64
MEMORY_GB_MAX = 2
STACK_MB = 256
FLOOD_BYTES_KEPT = 1 << 20
ERROR_BYTES_KEPT = 1 << 16  # at each end of standard error

TICK = 0.02  # seconds between looks at a program
PAUSE = 0.25  # a longer time between two looks means that the marker was not running
MEASURING_INTERVAL = 0.1  # between looks at its memory, and at its waiting for a processor

SET_PARENT_DEATH_SIGNAL, SET_CHILD_SUBREAPER = 1, 36  # for prctl


@dataclass(frozen=True)
class Limits:
    seconds: float
    output_bytes: int = OUTPUT_MB_MAX << 20
    file_bytes: int = OUTPUT_MB_MAX << 20


class Ending(enum.Enum):
    ENDED = enum.auto()  # by itself, or by a signal
    NOT_STARTED = enum.auto()  # the errors say why
    TIMED_OUT = enum.auto()
    FLOODED = enum.auto()
    OUT_OF_MEMORY = enum.auto()


@dataclass
class Run:
    ending: Ending = Ending.ENDED
    status: int = 0  # or minus the signal that ended it
    output: bytes = b''
    errors: bytes = b''
    seconds: float = 0
    files_left: Sequence[str] = ()  # that it has written

    @property
    def has_exited(self) -> bool:
        return self.ending is Ending.ENDED and self.status >= 0

    @property
    def succeeds(self) -> bool:
        return self.has_exited and self.status == 0


def signal_name(number: int) -> str:
    try:
        return signal.Signals(number).name
    except ValueError:
        return f'signal {number}'


def why_stopped(run: Run, seconds: float) -> str:
    """Empty for a run that has exited, with any status."""
    if run.ending is Ending.ENDED:
        return f'killed by {signal_name(-run.status)}' if run.status < 0 else ''
    return {
        Ending.NOT_STARTED: f'it cannot be run ({os.fsdecode(run.errors)})',
        Ending.TIMED_OUT: f'timed out after {seconds:g} s',
        Ending.FLOODED: f'more than {OUTPUT_MB_MAX} MB of output',
        Ending.OUT_OF_MEMORY: f'more than {MEMORY_GB_MAX} GB of memory',
    }[run.ending]


def raise_stack_limit() -> None:
    """So that a deep recursion passes or fails alike on every teacher's machine. The ceiling is not
    lowered, since a program may raise its own limit."""
    wanted = STACK_MB << 20
    ceiling = resource.getrlimit(resource.RLIMIT_STACK)[1]
    is_high_enough = ceiling == resource.RLIM_INFINITY or ceiling >= wanted
    try:
        resource.setrlimit(resource.RLIMIT_STACK, (wanted, ceiling if is_high_enough else wanted))
    except (ValueError, OSError):  # only root may lift the ceiling that "ulimit -s" has set
        resource.setrlimit(resource.RLIMIT_STACK, (ceiling, ceiling))


def has_full_stack() -> bool:
    ceiling = resource.getrlimit(resource.RLIMIT_STACK)[1]
    return ceiling == resource.RLIM_INFINITY or ceiling >= STACK_MB << 20 or os.geteuid() == 0


class Runner:
    def __init__(self) -> None:
        self.libc = ctypes.CDLL(None)
        lower_limit(resource.RLIMIT_CORE, 0)
        # A process that leaves its group and loses its parent then becomes our child.
        self.prctl(SET_CHILD_SUBREAPER, 1)
        # Such as the tee of "> >(tee marks.csv)".
        self.inherited = {child.number for child in children_by_parent().get(os.getpid(), [])}
        self.group: int | None = None  # of the program in hand
        self.last_look = time.monotonic()
        self.paused = 0.0
        if signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN:
            signal.signal(signal.SIGTSTP, self.suspend)

    def prctl(self, option: int, value: int) -> None:
        if sys.platform == 'linux':
            self.libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))

    def now(self) -> float:
        """A clock that stands still while the marker is suspended during a run."""
        return time.monotonic() - self.paused

    def look(self) -> float:
        """Reads that clock during a run, which is looked at many times a second."""
        moment = time.monotonic()
        if moment - self.last_look > PAUSE:
            self.paused += moment - self.last_look - PAUSE / 2
        self.last_look = moment
        return moment - self.paused

    def signal_group(self, number: int) -> None:
        if self.group is not None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.group, number)

    def suspend(self, number: int, frame: FrameType | None) -> None:
        """Ctrl-Z does not reach the program, which has a session of its own."""
        self.signal_group(signal.SIGSTOP)
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)
        signal.signal(number, self.suspend)
        self.signal_group(signal.SIGCONT)

    def run(self, command: Sequence[str], sandbox: Sandbox, limits: Limits,
            stdin: Path = Path(os.devnull), start_in: Path | None = None) -> Run:
        def restrict() -> None:
            self.prctl(SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
            lower_limit(resource.RLIMIT_FSIZE, limits.file_bytes)
            raise_stack_limit()
            if sandbox.guards is not None:
                sandbox.guards.enforce()

        folder = start_in or sandbox.folder
        with stdin.open('rb') as given:
            try:
                process = subprocess.Popen(
                    command, stdin=given, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                    cwd=folder, env={**sandbox.environment, 'PWD': str(folder)},
                    start_new_session=True, preexec_fn=restrict)
            except subprocess.SubprocessError:
                raise Trouble('the kernel would not confine or limit a program') from None
            except OSError as error:
                if error.filename != command[0]:  # then it was the fork that failed
                    raise
                return Run(Ending.NOT_STARTED, errors=os.fsencode(error.strerror))
        with process:
            try:
                self.group = process.pid
                return self.watch(process, limits, weighs=sandbox.guards is not None)
            finally:
                self.stop(process)

    def watch(self, process: subprocess.Popen[bytes], limits: Limits, weighs: bool) -> Run:
        """Reads both streams until the program ends, or passes a limit."""
        assert process.stdout is not None and process.stderr is not None
        output, errors = bytearray(), bytearray()
        self.last_look = time.monotonic()
        start = last_measured = self.now()
        waits = WaitMeter()
        ending = None
        with selectors.DefaultSelector() as streams:
            streams.register(process.stdout, selectors.EVENT_READ, output)
            streams.register(process.stderr, selectors.EVENT_READ, errors)
            while ending is None:
                is_over = self.take_output(process, streams)
                del errors[ERROR_BYTES_KEPT:-ERROR_BYTES_KEPT]
                now = self.look()
                memory = 0
                is_due = now - start - waits.within(now - start) > limits.seconds
                if not is_over and (is_due or now - last_measured > MEASURING_INTERVAL):
                    last_measured = now
                    processes = self.started()
                    waits.look(processes)
                    memory = sum(each.resident_bytes for each in processes)
                seconds = now - start - waits.within(now - start)
                if len(output) > limits.output_bytes:
                    ending = Ending.FLOODED
                    del output[FLOOD_BYTES_KEPT:]
                elif is_over:
                    ending = Ending.ENDED
                elif seconds > limits.seconds and process.poll() is None:
                    ending = Ending.TIMED_OUT
                elif weighs and memory > MEMORY_GB_MAX << 30:
                    ending = Ending.OUT_OF_MEMORY
        return Run(ending, process.returncode or 0, bytes(output), bytes(errors), seconds)

    def take_output(self, process: subprocess.Popen[bytes],
                    streams: selectors.BaseSelector) -> bool:
        """Waits a tick at most. True once the program has ended and all its output is read."""
        if not streams.get_map():
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(TICK)
            return process.returncode is not None
        has_ended = process.poll() is not None
        if has_ended:  # what it has started may hold the streams open
            self.stop(process)
        ready = streams.select(0 if has_ended else TICK)
        for stream, _ in ready:
            data = os.read(stream.fd, 1 << 16)
            stream.data.extend(data)
            if not data:
                streams.unregister(stream.fileobj)
        return has_ended and not ready

    def started(self) -> list[Process]:
        """The program in hand and all that it has started, with each parent before its children."""
        children = children_by_parent()
        found = [child for child in children.get(os.getpid(), [])
                 if child.number not in self.inherited]
        for process in found:
            found += children.pop(process.number, [])
        return found

    def stop(self, process: subprocess.Popen[bytes]) -> None:
        """Ends the program and all that it has started."""
        self.signal_group(signal.SIGKILL)
        self.group = None
        process.wait()
        while self.has_children():
            strays = self.started()
            if not strays:
                break
            for stray in strays:
                with contextlib.suppress(OSError):
                    os.killpg(os.getpgid(stray.number), signal.SIGKILL)
            for stray in strays:
                with contextlib.suppress(OSError):
                    os.kill(stray.number, signal.SIGKILL)  # in case it has just changed its group
                    os.waitpid(stray.number, 0)

    @staticmethod
    def has_children() -> bool:
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return False
        return True
