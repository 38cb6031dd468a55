"""Running a command within limits, and leaving no process behind."""
from __future__ import annotations

import contextlib
import ctypes
import os
import resource
import selectors
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Sequence

OUTPUT_MB_MAX = 64


@dataclass
class Run:
    output: bytes = b''
    errors: bytes = b''
    status: int = 0  # or minus the signal that ended it
    timed_out: bool = False

    @property
    def floods(self) -> bool:
        return len(self.output) > OUTPUT_MB_MAX << 20


def own_children() -> set[int]:
    """Empty where there is no /proc."""
    children = set()
    for entry in Path('/proc').glob('[0-9]*'):
        with contextlib.suppress(OSError, IndexError):  # it may have just ended
            # "12 (a name) S 7": the parent is the second field after the name.
            parent = (entry / 'stat').read_bytes().rpartition(b')')[2].split()[1]
            if int(parent) == os.getpid():
                children.add(int(entry.name))
    return children


def limit_files() -> None:
    """No core dump, and no file larger than an output may be. Every child inherits this."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    most = OUTPUT_MB_MAX << 20
    allowed = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    if allowed == resource.RLIM_INFINITY or allowed > most:
        resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))


class Runner:
    ERRORS_KEPT = 1 << 16  # bytes at each end of standard error

    def __init__(self) -> None:
        limit_files()
        # On Linux, a process that leaves its group and loses its parent becomes our child.
        if sys.platform == 'linux':
            set_child_subreaper = 36
            ctypes.CDLL(None).prctl(set_child_subreaper, 1, 0, 0, 0)
        self.inherited = own_children()  # such as the tee of "> >(tee marks.csv)"

    def run(self, command: Sequence[str], folder: Path, stdin: Path, seconds: float,
            environment: dict[str, str]) -> Run:
        deadline = time.monotonic() + seconds
        with stdin.open('rb') as given, subprocess.Popen(
                command, stdin=given, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=folder,
                env={**os.environ, **environment, 'PWD': str(folder)},
                start_new_session=True) as process:
            try:
                return self.watch(process, deadline)
            finally:
                self.stop(process)

    def watch(self, process: subprocess.Popen[bytes], deadline: float) -> Run:
        """Reads both streams until the program ends, or passes a limit."""
        assert process.stdout is not None and process.stderr is not None
        output, errors = bytearray(), bytearray()
        with selectors.DefaultSelector() as streams:
            streams.register(process.stdout, selectors.EVENT_READ, output)
            streams.register(process.stderr, selectors.EVENT_READ, errors)
            while (streams.get_map() and time.monotonic() < deadline
                   and len(output) <= OUTPUT_MB_MAX << 20):
                # What it has started may hold the streams open after it has ended.
                has_ended = process.poll() is not None
                if has_ended:
                    self.stop(process)
                ready = streams.select(0 if has_ended else 0.02)
                if has_ended and not ready:
                    break
                for stream, _ in ready:
                    data = os.read(stream.fd, 1 << 16)
                    stream.data.extend(data)
                    if not data:
                        streams.unregister(stream.fileobj)
                del errors[self.ERRORS_KEPT:-self.ERRORS_KEPT]
        run = Run(bytes(output), bytes(errors))
        try:
            if not run.floods:
                run.status = process.wait(max(deadline - time.monotonic(), 0))
        except subprocess.TimeoutExpired:
            run.timed_out = True
        return run

    def stop(self, process: subprocess.Popen[bytes]) -> None:
        """Ends the program and all that it has started."""
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        while self.has_children():
            strays = own_children() - self.inherited
            if not strays:
                break
            for stray in strays:
                with contextlib.suppress(OSError):
                    os.killpg(os.getpgid(stray), signal.SIGKILL)
                    os.waitpid(stray, 0)

    @staticmethod
    def has_children() -> bool:
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return False
        return True


def remove_folder(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():  # a program has taken away our right to some part of it
        subprocess.run(['chmod', '-R', 'u+rwx', str(folder)], stderr=subprocess.DEVNULL)
        shutil.rmtree(folder, ignore_errors=True)


@contextlib.contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix='tromino-mark.', dir=parent)).resolve()
    try:
        yield folder
    finally:
        remove_folder(folder)


def signal_name(number: int) -> str:
    try:
        return signal.Signals(number).name
    except ValueError:
        return f'signal {number}'
