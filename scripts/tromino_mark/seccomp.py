"""Linux's seccomp, by which a process gives up the system calls that Landlock does not govern.

libseccomp knows each machine's numbers for the calls, and writes the filter.
"""
from __future__ import annotations

import ctypes
import errno
import os
import socket
import struct
import tempfile
from typing import Iterator, NamedTuple, Sequence

from . import Trouble
from .landlock import LIBC, checked

LIBRARY = 'libseccomp.so.2'

# From <seccomp.h>, <linux/seccomp.h> and <linux/prctl.h>.
ALLOW, ANSWER_WITH_ERROR = 0x7fff0000, 0x00050000
NOT_EQUAL, MASKED_EQUAL = 1, 7
SET_SECCOMP, MODE_FILTER = 22, 2

# A 64-bit machine also runs the programs of its 32-bit kin, whose calls have other numbers.
SMALLER_KIN = {'x86_64': b'x86', 'aarch64': b'arm'}


class Condition(ctypes.Structure):
    """Of one argument of a call."""
    _fields_ = [('argument', ctypes.c_uint), ('comparison', ctypes.c_int),
                ('first', ctypes.c_uint64), ('second', ctypes.c_uint64)]


class Rule(NamedTuple):
    """The calls are not made, and get this error. With 0 they seem to succeed."""
    error: int
    calls: str
    conditions: Sequence[Condition] = ()


def has_bits(argument: int, mask: int, bits: int) -> Condition:
    return Condition(argument, MASKED_EQUAL, mask, bits)


def differs(argument: int, value: int) -> Condition:
    return Condition(argument, NOT_EQUAL, value, 0)


# Copying a file sets its mode and its times, so these must not fail.
METADATA = Rule(0, 'chmod fchmod fchmodat chown fchown lchown fchownat chown32 fchown32 lchown32 '
                   'utime utimes futimesat utimensat utimensat_time64 setxattr lsetxattr fsetxattr '
                   'removexattr lremovexattr fremovexattr')


def rules_for_all() -> Iterator[Rule]:
    yield Rule(errno.EACCES, 'socket socketcall bind connect')
    # asyncio needs a pair of streams, which reach only each other. Datagrams can go anywhere.
    yield Rule(errno.EACCES, 'socketpair', [differs(0, socket.AF_UNIX)])
    for kind in socket.SOCK_DGRAM, socket.SOCK_RAW:
        yield Rule(errno.EACCES, 'socketpair', [has_bits(1, 0xf, kind)])

    # These outlive the run, or are shared with the teacher's own programs.
    yield Rule(errno.EACCES, 'ipc shmget shmat shmctl semget semop semtimedop semtimedop_time64 '
                             'semctl msgget msgsnd msgrcv msgctl mq_open mq_unlink '
                             'add_key request_key keyctl')
    yield Rule(errno.EPERM, 'prlimit64', [differs(0, 0), differs(2, 0)])
    # Landlock guards signals only from Linux 6.12. A fork that failed gives the number -1, which
    # means every process of the teacher's.
    yield Rule(errno.EPERM, 'kill', [has_bits(0, 0xffffffff, 0xffffffff)])
    # A program could slow the teacher's, or make itself wait for a processor without end.
    yield Rule(0, 'nice setpriority ioprio_set sched_setscheduler sched_setparam sched_setattr '
                  'sched_setaffinity')

    # Before Linux 6.2, Landlock lets a file be emptied by any call that does not write to it.
    yield Rule(errno.EACCES, 'truncate truncate64')
    access_mode = os.O_WRONLY | os.O_RDWR
    for call, flags in ('open', 1), ('openat', 2):
        yield Rule(errno.EACCES, call, [has_bits(flags, access_mode | os.O_TRUNC, os.O_TRUNC)])
        yield Rule(errno.EACCES, call, [has_bits(flags, access_mode, access_mode)])
    # The requests of file systems, such as chattr's, need only a file that is open for reading.
    for family in b'fXvr\x94\xf5':
        yield Rule(errno.ENOTTY, 'ioctl', [has_bits(1, 0xff00, family << 8)])

    # A filter cannot see what these are asked to do. Programs fall back on older calls.
    yield Rule(errno.ENOSYS, 'io_uring_setup openat2')


def filter_of_new_calls() -> bytes:
    """An old libseccomp has no names for the calls from 452 on, such as fchmodat2. Those have one
    number on every machine, so they are refused by it, as an older kernel would."""
    load_number, jump_if_at_least, answer = 0x20, 0x35, 0x06
    return b''.join(struct.pack('HBBI', *step) for step in [
        (load_number, 0, 0, 0),
        (jump_if_at_least, 0, 2, 452),
        (jump_if_at_least, 1, 0, 1 << 16),  # a 32-bit Arm keeps its own calls up there
        (answer, 0, 0, ANSWER_WITH_ERROR | errno.ENOSYS),
        (answer, 0, 0, ALLOW)])


def filter_of_rules(rules: Sequence[Rule]) -> bytes:
    try:
        library = ctypes.CDLL(LIBRARY)
    except OSError:
        raise Trouble(f'that needs the library {LIBRARY}, of the package libseccomp2 or '
                      'libseccomp') from None

    def need(result: int) -> None:
        if result < 0:
            raise Trouble(f'libseccomp cannot make the filter ({os.strerror(-result)})')

    library.seccomp_init.restype = ctypes.c_void_p
    draft = ctypes.c_void_p(library.seccomp_init(ALLOW))
    kin = SMALLER_KIN.get(os.uname().machine)
    if kin is not None and library.seccomp_arch_resolve_name(kin) != library.seccomp_arch_native():
        need(library.seccomp_arch_add(draft, library.seccomp_arch_resolve_name(kin)))
    for error, calls, conditions in rules:
        for call in calls.split():
            need(library.seccomp_rule_add_array(
                draft, ANSWER_WITH_ERROR | error,
                library.seccomp_syscall_resolve_name(call.encode()), len(conditions),
                (Condition * len(conditions))(*conditions)))
    with tempfile.TemporaryFile() as file:
        need(library.seccomp_export_bpf(draft, file.fileno()))
        library.seccomp_release(draft)
        file.seek(0)
        return file.read()


def load(program: bytes | None) -> int:
    steps = ctypes.create_string_buffer(program or b'')
    header = program and struct.pack('HP', len(program) // 8, ctypes.addressof(steps))
    return int(LIBC.prctl(SET_SECCOMP, ctypes.c_ulong(MODE_FILTER), header))


class Filter:
    def __init__(self, sets_modes: bool) -> None:
        """Raises Trouble, with the cause, where it could not be enforced."""
        # A kernel that has filters gets as far as to miss the one that it is not given.
        if load(None) < 0 and ctypes.get_errno() != errno.EFAULT:
            raise Trouble('that needs a kernel with seccomp filters')
        rules = [*rules_for_all(), *([] if sets_modes else [METADATA])]
        self.programs = [filter_of_new_calls(), filter_of_rules(rules)]

    def enforce(self) -> None:
        """For a child to call, once it can gain no privileges."""
        for program in self.programs:
            checked(load(program))
