"""The command line."""
from __future__ import annotations

import getopt
import os
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from . import Trouble
from .conventions import Conventions, parse_conventions
from .languages import LANGUAGE_NAMES
from .runner import MEMORY_GB_MAX, OUTPUT_MB_MAX
from .testfile import Templates

SUMMARY = textwrap.fill(
    'Run each PROGRAM once for each board in TESTS, and write the marks as CSV: '
    'program,passed,total,reason,notes. Where the work cannot be tried, passed is empty. A PROGRAM '
    f'is an executable, a source file in {LANGUAGE_NAMES}, or a folder, a zip file or a tar file '
    "of one student's sources. The OPTIONs are the course's conventions, as tromino takes them.",
    80)

USAGE = f"""\
Usage: tromino-mark [-t SECONDS] [-o DIR] [-i INPUT] [-a ARGUMENTS] [--with DIR]
                    [--unconfined] TESTS PROGRAM... [-- OPTION...]
  or:  tromino-mark [the same options] --download PATH TESTS [-- OPTION...]
{SUMMARY}

  -t SECONDS       the time limit of one run (default 2)
  -o DIR           write there a report on each program, and a picture of its
                   first faulty board
  -i INPUT         the text on standard input, in place of the test's line
  -a ARGUMENTS     the program's arguments, split at blanks
  --with DIR       add the course's files in DIR to each submission
  --download PATH  mark the class that Canvas, Moodle or Blackboard has given,
                   as a zip file or a folder
  --unconfined     run the programs with your own rights and variables; this is
                   meant for a spare account or a container

INPUT and ARGUMENTS may hold {{k}}, {{size}}, {{rows}}, {{cols}}, {{row}}, {{col}}, {{x}} and
{{y}}, and INPUT may hold \\n, as in -i '{{k}}\\n{{row}} {{col}}'.

Every build and run is confined to a folder of its own, which needs Linux. A run
may use {MEMORY_GB_MAX} GB of memory, and print {OUTPUT_MB_MAX} MB.

Exit status: 0 all pass; 1 some program fails; 2 some work is not marked, or
there is other trouble. 'man tromino-mark' has the details.
"""

LETTERS = 't:o:i:a:h'
WORDS = ['with=', 'download=', 'unconfined', 'help']
SHIELD = '\0'  # which no argument can hold


@dataclass(frozen=True)
class Settings:
    tests: str
    programs: list[str]
    download: Path | None
    conventions: Conventions
    templates: Templates
    seconds: float
    reports: Path | None
    given: Path | None
    is_confined: bool


def misuse(cause: str) -> Trouble:
    return Trouble(f"{cause}; try 'tromino-mark --help'")


def sort_words(words: list[str]) -> tuple[dict[str, str], list[str], list[str]]:
    """Returns our options, the operands, and the words after "--"."""
    try:
        options, rest = getopt.getopt(words, LETTERS, WORDS)
        end = rest.index('--') if '--' in rest else len(rest)
        # The shell's * may yield a student's file called "-o.py", or "--unconfined".
        shielded = [SHIELD + word if os.path.lexists(word) else word for word in rest[:end]]
        more, operands = getopt.gnu_getopt(shielded, LETTERS, WORDS)
    except getopt.GetoptError as error:
        raise misuse(str(error)) from None
    return ({name: value.lstrip(SHIELD) for name, value in options + more},
            [operand.lstrip(SHIELD) for operand in operands], rest[end + 1:])


def parse_settings(words: list[str]) -> Settings | None:
    """None if the help is wanted."""
    options, operands, conventions = sort_words(words)
    if '-h' in options or '--help' in options:
        return None
    if '--download' in options and len(operands) != 1:
        raise misuse('with --download, give a file of tests and no program')
    if '--download' not in options and len(operands) < 2:
        raise misuse('give a file of tests and at least one program')
    seconds = options.get('-t', '2')
    if not re.fullmatch(r'[0-9]*\.?[0-9]+', seconds) or float(seconds) == 0:
        raise Trouble(f"-t '{seconds}': it must be a number of seconds above 0")
    if '--with' in options and not os.path.isdir(options['--with']):
        raise Trouble(f"--with '{options['--with']}': there is no such folder")
    if '--download' in options and not os.path.exists(options['--download']):
        raise Trouble(f"--download '{options['--download']}': there is no such file or folder")
    download, reports, given = (Path(options[name]) if options.get(name) else None
                                for name in ('--download', '-o', '--with'))
    return Settings(operands[0], operands[1:], download, parse_conventions(conventions),
                    Templates(options.get('-i'), options.get('-a', '')), float(seconds),
                    reports, given, '--unconfined' not in options)
