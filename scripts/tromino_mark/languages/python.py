"""Python. Every file that compiles is a candidate."""
from __future__ import annotations

import os
import re
import sys
from pathlib import PurePath

from .language import SAMPLE_OUTPUT, Candidate, Language, Outcome, BuildSite, as_operand


def candidate_for(site: BuildSite, source: PurePath) -> Candidate:
    path = site.top / source
    # An editor lets a file import from any folder above it, as in "from src.board import tile".
    folders = [folder for folder in path.parents if site.folder in (folder, *folder.parents)]
    # "from .board import tile" and "from .. import board" work only in a module of a package.
    dots = re.findall(r'(?m)^[ \t]*from[ \t]+(\.+)', site.text_of(source))
    depth = max(map(len, dots), default=1 if source.name == '__main__.py' else 0)
    command = [sys.executable, str(path)]
    start = None
    if 0 < depth < len(folders):
        while depth + 1 < len(folders) and (folders[depth] / '__init__.py').exists():
            depth += 1
        package, *inner = path.relative_to(folders[depth]).with_suffix('').parts
        alias = folders[depth] / package.replace('.', '_')  # of "hw.zip" or "hw1.0"
        if not alias.exists():
            alias.symlink_to(package)
        module = '.'.join([alias.name, *inner])
        command = [sys.executable, '-m', module]
        # From its own folder, tiles/tiles.py would hide the package that it is in.
        if (path.parent / alias.name).exists() or (path.parent / f'{alias.name}.py').exists():
            start, folders = folders[depth], folders[depth:]
        else:
            folders = folders[depth:] + folders[:depth]
    inherited = site.sandbox.environment.get('PYTHONPATH', '')
    search_path = os.pathsep.join(filter(None, [*map(str, folders), inherited]))
    return Candidate(source, command, variables={'PYTHONPATH': search_path}, start=start)


def compile_files(site: BuildSite, files: list[PurePath]) -> Outcome:
    return site.run([sys.executable, '-I', '-S', '-m', 'py_compile', *map(as_operand, files)])


def build(site: BuildSite) -> list[Candidate]:
    # One start of Python does for all the files, unless one is at fault.
    all_compile = len(site.sources) > 1 and compile_files(site, site.sources).succeeds
    candidates = []
    for source in site.in_turn(site.sources):
        outcome = None if all_compile else compile_files(site, [source])
        candidates.append(candidate_for(site, source) if outcome is None or outcome.succeeds
                          else Candidate(source, messages=outcome.messages))
    return candidates


PYTHON = Language(
    'Python', ('.py',), lambda: [[sys.executable]], build,
    sample={'main.py': f'print("{SAMPLE_OUTPUT}")\n'},
    where=['-c', 'import sys; '
                 'print(sys.executable, sys.prefix, sys.base_prefix, *sys.path, sep="\\n")'],
    tools_at='..', version=lambda: [sys.executable, '--version'], has_slow_first_use=True,
    # "open(0)" names standard input by its number.
    reads_input=r'input\s*\(|stdin|argv|argparse|(open|read)\(0\b',
    # "SyntaxError: ..." or "Sorry: IndentationError: ..."
    build_error=r'^(Sorry: )?\w*Error\b',
    lacks_named=(r"No module named '(\w+)",),
    lacks=(r'ImportError: .*cannot open shared object file',
           r'TclError: no display name|No available video device'))
