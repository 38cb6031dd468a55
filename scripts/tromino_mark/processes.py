"""What /proc tells of a run's processes: their memory, and their time on and off a processor."""
from __future__ import annotations

import contextlib
import resource
from pathlib import Path
from typing import Iterable, Iterator, NamedTuple


class Process(NamedTuple):
    number: int
    resident_bytes: int


def children_by_parent() -> dict[int, list[Process]]:
    """Empty where there is no /proc."""
    children: dict[int, list[Process]] = {}
    for entry in Path('/proc').glob('[0-9]*'):
        with contextlib.suppress(OSError, IndexError):  # it may have just ended
            # "12 (a name) S 7 ...": after the name, the parent is field 1 and the pages are 21.
            fields = (entry / 'stat').read_bytes().rpartition(b')')[2].split()
            process = Process(int(entry.name), int(fields[21]) * resource.getpagesize())
            children.setdefault(int(fields[1]), []).append(process)
    return children


def threads_on_machine() -> int:
    # "0.52 0.58 0.59 2/613 4711"
    return int(Path('/proc/loadavg').read_text().split()[3].partition('/')[2])


class Times(NamedTuple):
    """Of one thread, in seconds."""
    running: float = 0
    waiting: float = 0  # for a processor


def times_of_threads(processes: Iterable[Process]) -> Iterator[tuple[str, Times]]:
    for process in processes:
        with contextlib.suppress(OSError):  # it may have just ended
            for thread in Path(f'/proc/{process.number}/task').iterdir():
                running, waiting, _ = (thread / 'schedstat').read_bytes().split()
                yield thread.name, Times(int(running) / 1e9, int(waiting) / 1e9)


class WaitMeter:
    """How long a run has only waited for a processor, which other programs had."""

    def __init__(self) -> None:
        self.threads: dict[str, Times] = {}  # as each was last seen
        self.waiting = 0.0

    def look(self, processes: Iterable[Process]) -> None:
        seen = dict(times_of_threads(processes))
        # Threads wait side by side, so only the longest wait counts.
        self.waiting += max((times.waiting - self.threads.get(thread, Times()).waiting
                             for thread, times in seen.items()), default=0)
        self.threads.update(seen)

    def within(self, seconds: float) -> float:
        """A thread that waits while another of the run is running is not excused."""
        running = sum(times.running for times in self.threads.values())
        return max(0, min(self.waiting, seconds - running))
