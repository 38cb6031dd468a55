"""Linux's Landlock, by which a process gives up rights for itself and all that it starts.

The numbers are those of <linux/landlock.h>, <linux/prctl.h> and <linux/capability.h>.
"""
from __future__ import annotations

import ctypes
import os
import stat
import struct
import sys
from pathlib import Path
from typing import Iterable

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION = 1
RULE_PATH_BENEATH = 1
SET_NO_NEW_PRIVS = 38

EXECUTE, WRITE_FILE, READ_FILE, READ_FOLDER = 1, 2, 4, 8
TRUNCATE = 1 << 14
READING = EXECUTE | READ_FILE | READ_FOLDER
RIGHTS_ON_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE

# What each version of the interface adds: rights on files, rights on the network, and scopes.
ADDED_IN_VERSION = {
    1: ((1 << 13) - 1, 0, 0),  # to read, write, make and remove
    2: (1 << 13, 0, 0),  # to move a file to another folder
    3: (TRUNCATE, 0, 0),
    4: (0, 0b11, 0),  # TCP
    5: (1 << 15, 0, 0),  # to control a device
    6: (0, 0, 0b11),  # abstract Unix sockets, and signals
    9: (1 << 16, 0, 0),  # Unix sockets that are files
    10: (0, 0b1100, 0),  # UDP
}

LIBC = ctypes.CDLL(None, use_errno=True)


def checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), 'the confinement')
    return result


def call(*arguments: int | bytes | None) -> int:
    words = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    return int(LIBC.syscall(*words))


def kernel_version() -> int:
    """The version of the interface, or 0 where there is no Landlock."""
    return max(call(CREATE_RULESET, None, 0, ASK_VERSION), 0) if sys.platform == 'linux' else 0


def known_rights(version: int) -> tuple[int, int, int]:
    """A kernel refuses a ruleset that names a right that it does not know."""
    added = [rights for since, rights in ADDED_IN_VERSION.items() if since <= version]
    files, network, scopes = map(sum, zip(*added))
    return files, network, scopes


def drop_capabilities() -> None:
    """Root could otherwise read any process's variables, or set the clock. It keeps the right to
    open other users' files, such as a submission, since the ruleset still decides which ones."""
    header_version, override_modes = 0x20080522, 1 << 1
    header = ctypes.create_string_buffer(struct.pack('=Ii', header_version, 0))
    held = ctypes.create_string_buffer(24)
    checked(LIBC.capget(header, held))
    kept = struct.unpack_from('=I', held)[0] & override_modes
    checked(LIBC.capset(header, struct.pack('=6I', kept, kept, 0, 0, 0, 0)))


class Ruleset:
    """Forbids all that the kernel can, but for these paths and what lies beneath them."""

    def __init__(self, readable: Iterable[Path], writable: Iterable[Path]) -> None:
        files, network, scopes = known_rights(kernel_version())
        handled = struct.pack('=3Q', files, network, scopes)
        self.descriptor = checked(call(CREATE_RULESET, handled, len(handled), 0))
        for path in readable:
            self.allow(path, READING)
        for path in writable:
            self.allow(path, files)

    def allow(self, path: Path, rights: int) -> None:
        try:
            opened = os.open(path, os.O_PATH)
        except (FileNotFoundError, NotADirectoryError, PermissionError):
            return  # so no program could reach it either
        try:
            if not stat.S_ISDIR(os.fstat(opened).st_mode):
                rights &= RIGHTS_ON_A_FILE
            rule = struct.pack('=Qi', rights, opened)
            checked(call(ADD_RULE, self.descriptor, RULE_PATH_BENEATH, rule, 0))
        finally:
            os.close(opened)

    def enforce(self) -> None:
        """For a child to call, before it becomes the program."""
        drop_capabilities()
        checked(LIBC.prctl(SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0))))
        checked(call(RESTRICT_SELF, self.descriptor, 0))

    def close(self) -> None:
        os.close(self.descriptor)
