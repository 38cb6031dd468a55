"""What a build or a run may read and write, and which variables it gets."""
from __future__ import annotations

import abc
import contextlib
import os
import shutil
import site
import stat
from dataclasses import dataclass
from pathlib import Path
from typing import Collection, ContextManager, Iterable, Iterator, Mapping, Sequence

from . import Trouble, landlock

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


def real(path: Path | str) -> Path:
    return Path(os.path.realpath(path))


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


@dataclass
class Sandbox:
    """Where a command runs, and with what."""
    folder: Path
    environment: dict[str, str]
    ruleset: landlock.Ruleset | None  # none if it is not confined


class Confinement(abc.ABC):
    """What builds and runs are held to. It is by the kernel, or there is none."""

    def allow(self, paths: Iterable[Path]) -> None:
        """Lets every later build and run read these."""

    def allow_toolchain(self, paths: Iterable[Path]) -> None:
        """The same for the whole installation that each path is a part of."""

    def around(self, executable: Path, interpreter: Path | None) -> list[Path]:
        """What one executable may read."""
        return []

    @abc.abstractmethod
    def sandbox(self, folder: Path, variables: Mapping[str, str], readable: Sequence[Path] = (),
                writable: Sequence[Path] = ()) -> ContextManager[Sandbox]:
        """For the commands of one build, or the runs of one program."""


class NoConfinement(Confinement):
    """Programs have the user's own rights and variables."""

    @contextlib.contextmanager
    def sandbox(self, folder: Path, variables: Mapping[str, str], readable: Sequence[Path] = (),
                writable: Sequence[Path] = ()) -> Iterator[Sandbox]:
        yield Sandbox(folder, {**os.environ, **variables}, None)


class KernelConfinement(Confinement):
    def __init__(self, own: Sequence[Path], course: Sequence[Path], tools: Iterable[str]) -> None:
        """No program may read the marker's `own` folders. The files of the `course` are hidden too,
        wherever they lie, except from an executable that lies among them."""
        if landlock.kernel_version() == 0:
            raise Trouble('the programs cannot be confined here, since that needs Linux 5.13 or '
                          'later with Landlock turned on; mark in a spare account or a container, '
                          'and add --unconfined')
        home = real(Path.home())
        self.secret = {home, *(home / name for name in HOME_DATA), *map(real, own)}
        self.hidden_in_home = set(home.glob('.*'))
        self.private = {*self.secret, *system_secrets(), real('.'), *map(real, course)}
        self.shared: set[Path] = set()
        self.allow(map(Path, SYSTEM))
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

    def allow(self, paths: Iterable[Path]) -> None:
        for path in set(map(real, paths)) - self.private:
            self.shared.update(all_but(path, self.private))

    def allow_toolchain(self, paths: Iterable[Path]) -> None:
        for prefix in {prefix_of(real(path)) for path in paths}:
            # The prefix of ~/bin/cc is the home folder.
            is_shared = any(prefix == path or prefix in path.parents for path in self.private)
            self.allow([prefix / name for name in PARTS_OF_A_PREFIX] if is_shared else [prefix])

    def around(self, executable: Path, interpreter: Path | None) -> list[Path]:
        secret = self.secret | self.hidden_in_home
        tops = [real(executable.parent), real(executable).parent]
        if interpreter is not None:
            # A student chose this one, so it gets no more than a toolchain's usual parts.
            prefixes = {prefix_of(real(interpreter.parent)), prefix_of(real(interpreter))}
            tops += [real(interpreter)]
            tops += [real(prefix / name) for prefix in prefixes for name in PARTS_OF_A_PREFIX]
        return [executable, *(path for top in set(tops) for path in all_but(top, secret))]

    @contextlib.contextmanager
    def sandbox(self, folder: Path, variables: Mapping[str, str], readable: Sequence[Path] = (),
                writable: Sequence[Path] = ()) -> Iterator[Sandbox]:
        environment = {name: value for name, value in os.environ.items()
                       if name in SEARCH_PATHS + TOOL_SETTINGS}
        # Python finds the packages of "pip install --user" by way of HOME, which is now another.
        environment['PYTHONUSERBASE'] = site.getuserbase()
        # NumPy reserves memory for each core, which on a large machine is past the limit.
        environment['OMP_NUM_THREADS'] = '1'
        environment.update(variables, HOME=str(folder), TMPDIR=str(folder))
        user_libraries = Path(site.getuserbase(), 'lib')
        ruleset = landlock.Ruleset([*self.shared, user_libraries, *readable],
                                   [folder, Path(os.devnull), *writable])
        with contextlib.closing(ruleset):
            yield Sandbox(folder, environment, ruleset)
