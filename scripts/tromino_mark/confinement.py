"""What a build or a run may read and write, and which variables it gets."""
from __future__ import annotations

import abc
import contextlib
import os
import resource
import shlex
import shutil
import site
import stat
from dataclasses import dataclass
from pathlib import Path
from typing import Collection, ContextManager, Iterable, Iterator, Mapping, Sequence

from . import Trouble, landlock, seccomp
from .processes import threads_on_machine

PROCESSES_MAX = 1000  # with their threads

SYSTEM = ('/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/opt', '/nix/store',
          '/gnu/store', '/proc', '/sys', '/dev/zero', '/dev/random', '/dev/urandom')

# Where programs keep a user's keys and history.
HOME_DATA = ('.config', '.local/share', '.local/state')

# A toolchain is installed under a prefix: /usr for /usr/bin/cc, ~/.pyenv for ~/.pyenv/shims/python.
FOLDERS_OF_COMMANDS = ('bin', 'shims')
FOLDERS_OF_LIBRARIES = ('lib', 'lib64', 'libexec')
PARTS_OF_A_PREFIX = (*FOLDERS_OF_COMMANDS, *FOLDERS_OF_LIBRARIES, 'include', 'pyvenv.cfg')

# The variables that a confined program gets. It may read the folders that the first kind list.
SEARCH_PATHS = ('LD_LIBRARY_PATH', 'LIBRARY_PATH', 'CPATH', 'C_INCLUDE_PATH', 'CPLUS_INCLUDE_PATH',
                'CLASSPATH', 'PYTHONPATH', 'NODE_PATH')
TOOL_SETTINGS = ('PATH', 'LANG', 'LC_ALL', 'LC_CTYPE', 'TZ', 'JAVA_HOME', 'GOROOT', 'PYTHONHOME',
                 'VIRTUAL_ENV', 'CONDA_PREFIX', 'PYENV_ROOT', 'PYENV_VERSION')
ACCOUNT = ('USER', 'LOGNAME', 'SHELL')  # which every login has, and /etc/passwd tells anyway


def real(path: Path | str) -> Path:
    return Path(os.path.realpath(path))


def in_english(variables: Mapping[str, str]) -> dict[str, str]:
    """The causes of a failure are known by their English words. The rest of the locale stays."""
    kept = dict(variables)
    if kept.get('LC_ALL'):  # which would outrank LC_MESSAGES
        kept = {name: value for name, value in kept.items() if not name.startswith('LC_')}
        kept['LANG'] = variables['LC_ALL']
    kept.pop('LANGUAGE', None)
    return {**kept, 'LC_MESSAGES': 'C'}


def listed_in(variable: str) -> list[Path]:
    """Only full paths, since "." means another folder to a run. "lib/*" is Java's way."""
    entries = os.environ.get(variable, '').split(os.pathsep)
    return [real(entry.rstrip('*')) for entry in entries if os.path.isabs(entry)]


def all_but(top: Path, private: Collection[Path]) -> list[Path]:
    """Paths that cover `top`, less the private ones inside it. Landlock has no way to deny one."""
    inside = {path for path in private if top in path.parents}
    if not inside:
        return [top]
    try:
        children = [child for child in top.iterdir() if not child.is_symlink()]
    except OSError:
        return []
    return [path for child in children if child not in inside for path in all_but(child, inside)]


def system_secrets() -> Iterator[Path]:
    """What is not for every user to read, such as /etc/shadow. It matters when root marks."""
    for parent, folders, files in os.walk('/etc'):
        for name in folders + files:
            path = os.path.join(parent, name)
            if os.access(path, os.R_OK) and not os.lstat(path).st_mode & stat.S_IROTH:
                yield Path(path)


def prefix_of(path: Path) -> Path:
    """/x for /x/bin/cc or /x/lib/gcc/12. A path such as /x/jdk is its own prefix."""
    for folder in (path, *path.parents):
        if folder.name in FOLDERS_OF_COMMANDS + FOLDERS_OF_LIBRARIES:
            return folder.parent
    return path


def is_system_folder(path: Path) -> bool:
    return str(path) in SYSTEM or path.name in FOLDERS_OF_COMMANDS + FOLDERS_OF_LIBRARIES


def lower_limit(kind: int, most: int) -> None:
    allowed = resource.getrlimit(kind)[0]
    if allowed != resource.RLIM_INFINITY:
        most = min(most, allowed)
    resource.setrlimit(kind, (most, most))


@dataclass
class Guards:
    """All that the kernel holds a confined command to."""
    files: landlock.Ruleset
    calls: seccomp.Filter

    def enforce(self) -> None:
        """For a child to call, before it becomes the program."""
        # The limit counts all of the user's threads, and there are at most the machine's.
        lower_limit(resource.RLIMIT_NPROC, threads_on_machine() + PROCESSES_MAX)
        self.files.enforce()
        self.calls.enforce()


@dataclass
class Sandbox:
    """Where a command runs, and with what."""
    folder: Path
    environment: dict[str, str]
    guards: Guards | None  # none if it is not confined


@dataclass(frozen=True)
class Needs:
    """What the commands of one sandbox may do, besides reading the system and using its folder."""
    readable: Sequence[Path] = ()
    writable: Sequence[Path] = ()
    interpreter: Path | None = None  # that a script names
    sets_modes: bool = False  # as a linker does; so these commands must run no student's code


class Confinement(abc.ABC):
    """What builds and runs are held to. It is by the kernel, or there is none."""

    def __init__(self, work: Path) -> None:
        self.pinned = work / 'tools'  # the commands that come first on the PATH

    def allow(self, paths: Iterable[Path]) -> None:
        """Lets every later build and run read these."""

    def allow_toolchain(self, paths: Iterable[Path]) -> None:
        """The same for the whole installation that each path is a part of."""

    def pin(self, tool: Path) -> None:
        """Makes its name mean this tool in every later build and run."""
        self.pinned.mkdir(exist_ok=True)
        # Python finds its virtual environment by the path that it was started as, so no link.
        (self.pinned / tool.name).write_bytes(
            os.fsencode(f'#!/bin/sh\nexec {shlex.quote(str(tool))} "$@"\n'))
        (self.pinned / tool.name).chmod(stat.S_IRWXU)

    def environment_of(self, variables: Mapping[str, str]) -> dict[str, str]:
        environment = in_english(variables)
        if self.pinned.exists():
            environment['PATH'] = os.pathsep.join([str(self.pinned), *os.get_exec_path()])
        return environment

    @abc.abstractmethod
    def sandbox(self, folder: Path, variables: Mapping[str, str],
                needs: Needs) -> ContextManager[Sandbox]:
        """For the commands of one build, or the runs of one program."""


class NoConfinement(Confinement):
    """Programs have the user's own rights and variables."""

    @contextlib.contextmanager
    def sandbox(self, folder: Path, variables: Mapping[str, str],
                needs: Needs) -> Iterator[Sandbox]:
        yield Sandbox(folder, self.environment_of({**os.environ, **variables}), None)


class KernelConfinement(Confinement):
    def __init__(self, work: Path, course: Sequence[Path], submissions: Sequence[Path],
                 tools: Iterable[str], checker: Path) -> None:
        """No program may read the marker's `work`, the files of the `course`, the `submissions` or
        the folders that these lie in, even where they are inside a folder of the system."""
        super().__init__(work)
        try:
            if landlock.kernel_version() == 0:
                raise Trouble('that needs Linux 5.13 or later with Landlock turned on')
            self.filters = {sets_modes: seccomp.Filter(sets_modes) for sets_modes in (False, True)}
        except Trouble as lack:
            raise Trouble(f'the programs cannot be confined here, since {lack}; or else mark in a '
                          'spare account or a container, and add --unconfined') from None
        home = real(Path.home())
        self.class_files = set(map(real, [work, *course, *submissions])) - {real(checker)}
        holders = {real(path.parent) for path in submissions}
        self.private = {home, *(home / name for name in HOME_DATA), *system_secrets(), real('.'),
                        *self.class_files}
        self.private.update(folder for folder in holders if not is_system_folder(folder))
        self.shared: set[Path] = set()
        self.allow([*map(Path, SYSTEM), checker])  # a teacher's model answer may call the checker
        for variable in SEARCH_PATHS:
            self.allow(listed_in(variable))
        for folder in listed_in('PATH'):
            self.allow([folder])
            if folder.name == 'bin':
                self.allow(folder.parent / name for name in FOLDERS_OF_LIBRARIES)
        for name in tools:
            tool = shutil.which(name)
            if tool is not None:
                self.allow_toolchain([real(Path(tool).parent), real(tool)])

    def less_private(self, paths: Iterable[Path]) -> list[Path]:
        return [part for path in set(map(real, paths)) - self.private
                for part in all_but(path, self.private)]

    def allow(self, paths: Iterable[Path]) -> None:
        self.shared.update(self.less_private(paths))

    def allow_toolchain(self, paths: Iterable[Path]) -> None:
        for prefix in {prefix_of(real(path)) for path in paths}:
            # The prefix of ~/bin/cc is the home folder.
            is_shared = any(prefix == path or prefix in path.parents for path in self.private)
            self.allow([prefix / name for name in PARTS_OF_A_PREFIX] if is_shared else [prefix])

    def installation_of(self, interpreter: Path | None) -> list[Path]:
        """A student chose it, so it gets no more than a toolchain's usual parts, and nothing of
        a classmate's."""
        places = [] if interpreter is None else [real(interpreter.parent), real(interpreter).parent]
        prefixes = [place.parent for place in places if place.name in FOLDERS_OF_COMMANDS
                    and self.class_files.isdisjoint(place.parents)]
        return self.less_private(prefix / name for prefix in prefixes for name in PARTS_OF_A_PREFIX)

    @contextlib.contextmanager
    def sandbox(self, folder: Path, variables: Mapping[str, str],
                needs: Needs) -> Iterator[Sandbox]:
        environment = {name: value for name, value in os.environ.items()
                       if name in SEARCH_PATHS + TOOL_SETTINGS + ACCOUNT}
        environment['TERM'] = 'dumb'  # so that "clear" puts nothing into the output
        # Python finds the packages of "pip install --user" by way of HOME, which is now another.
        environment['PYTHONUSERBASE'] = site.getuserbase()
        environment.update(variables, HOME=str(folder), TMPDIR=str(folder))
        readable = [*self.shared, self.pinned, Path(site.getuserbase(), 'lib'), *needs.readable,
                    *self.installation_of(needs.interpreter)]
        files = landlock.Ruleset(readable, [folder, Path(os.devnull), *needs.writable])
        with contextlib.closing(files):
            yield Sandbox(folder, self.environment_of(environment),
                          Guards(files, self.filters[needs.sets_modes]))
