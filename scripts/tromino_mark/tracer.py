"""Runs a command, and ends with REFUSED as soon as the kernel denies it a call.

A C program need not say why it fails: it may just use the null pointer that fopen has given it. So
this file's text is run as a script of its own, confined just as the program is. The numbers are
those of <linux/ptrace.h>.
"""
from __future__ import annotations

import ctypes
import errno
import os
import signal
import struct
import sys

REFUSED = 77

TRACE_ME, RUN_TO_CALL, SET_OPTIONS, GET_CALL = 0, 24, 0x4200, 0x420e
MARK_CALLS = 1  # an option, which sets a bit in the signal of a stop at a call
AT_CALL = signal.SIGTRAP | 0x80
AT_END_OF_CALL = 2


def ptrace(request: int, process: int, address: int = 0, data: int = 0) -> int:
    return int(ctypes.CDLL(None).ptrace(*map(ctypes.c_long, (request, process, address, data))))


def was_denied(process: int) -> bool:
    call = ctypes.create_string_buffer(88)
    ptrace(GET_CALL, process, len(call), ctypes.addressof(call))
    stop, result = struct.unpack_from('=B23xq', call)
    return bool(stop == AT_END_OF_CALL and result == -errno.EACCES)


def is_denied_a_call(command: list[str]) -> bool:
    process = os.fork()
    if process == 0:
        ptrace(TRACE_ME, 0)
        os.execv(command[0], command)
    os.waitpid(process, 0)  # it stops once it is the program
    ptrace(SET_OPTIONS, process, data=MARK_CALLS)
    passed_on = 0
    while ptrace(RUN_TO_CALL, process, data=passed_on) == 0:
        status = os.waitpid(process, 0)[1]
        if not os.WIFSTOPPED(status):
            break
        passed_on = 0 if os.WSTOPSIG(status) == AT_CALL else os.WSTOPSIG(status)
        if not passed_on and was_denied(process):
            return True
    return False


if __name__ == '__main__':
    sys.exit(REFUSED if is_denied_a_call(sys.argv[1:]) else 0)
