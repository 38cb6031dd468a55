"""Temporary folders, which must go away whatever a program has done to them."""
from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Iterator


def remove(path: Path) -> None:
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    with contextlib.suppress(RecursionError):
        shutil.rmtree(path, ignore_errors=True)
    if path.exists():  # a program has locked some part of it, or has nested it too deep for Python
        for command in ('chmod', '-R', 'u+rwx'), ('rm', '-rf'):
            subprocess.run([*command, str(path)], stderr=subprocess.DEVNULL,
                           env={'PATH': os.defpath})


@contextlib.contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix='tromino-mark.', dir=parent)).resolve()
    try:
        yield folder
    finally:
        remove(folder)
