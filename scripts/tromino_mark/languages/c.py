"""C and C++. Each file is compiled alone, and each object that defines main is linked against an
archive of the others, from which the linker takes only what it needs."""
from __future__ import annotations

import os
import re
import shlex
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Sequence

from .. import Trouble
from .language import (SAMPLE_OUTPUT, Candidate, Language, Outcome, BuildSite, as_operand,
                       furthest, nearest_first)

HEADERS = ('.h', '.hh', '.hpp', '.hxx')
HEADER_FOLDERS_MAX = 100

# A compiler gets those of these flags that it knows. They make a new one take what GCC 12 took,
# such as a call with no header, or a function that lacks its "return".
LENIENCE = {
    'c': ('-fcommon', '-fpermissive', '-Wno-error=implicit-int', '-Wno-error=int-conversion',
          '-Wno-error=implicit-function-declaration', '-Wno-error=incompatible-pointer-types',
          '-Wno-error=incompatible-function-pointer-types', '-Wno-error=return-type',
          '-Wno-error=return-mismatch'),
    'c++': ('-fno-unreachable-traps', '-fno-strict-return', '-D_GLIBCXX_NO_ASSERTIONS'),
}

# These are tried in turn on each file. The last is for a file that counts on one of the library's
# headers to bring in another, which changes from release to release.
DIALECTS = {
    'c': ('-std=gnu17', '-std=gnu2x'),
    'c++': ('-std=gnu++17', '-std=gnu++2a', '-std=gnu++2b', '-std=gnu++2c', '-std=gnu++14',
            '-std=gnu++98', '-std=gnu++17 -include bits/stdc++.h'),
}

FLAG_VARIABLES = ('CC', 'CXX', 'CPPFLAGS', 'CFLAGS', 'CXXFLAGS', 'LDFLAGS', 'LDLIBS')

# "-Istubs", "-L/opt/lib", or a word that may be a path, such as the second of "-include compat.h".
FLAG_WITH_PATH = re.compile(r'(-I|-L|-isystem|-Wl,-rpath,|--sysroot=|(?!-))(.+)')


def with_full_path(word: str) -> str:
    """The compiler runs in another folder than the one in which the teacher named the path."""
    found = FLAG_WITH_PATH.fullmatch(word)
    if found is None or found[2] == '.' or not os.path.exists(found[2]):
        return word
    return found[1] + os.path.abspath(found[2])


def words_of(variable: str) -> list[str]:
    try:
        words = shlex.split(os.environ.get(variable, ''))
    except ValueError as error:
        raise Trouble(f'{variable}: {error}') from None
    is_command = variable in ('CC', 'CXX')  # whose "gcc" is one on the PATH
    return [word if is_command and '/' not in word else with_full_path(word) for word in words]


def paths_in_flags() -> list[Path]:
    found = (FLAG_WITH_PATH.fullmatch(word) for name in FLAG_VARIABLES for word in words_of(name))
    return [Path(each[2]) for each in found if each and os.path.isabs(each[2])]


def compiler(kind: str) -> list[str]:
    return (words_of('CC') or ['cc']) if kind == 'c' else (words_of('CXX') or ['c++'])


def teachers_flags(kind: str) -> list[str]:
    return words_of('CFLAGS' if kind == 'c' else 'CXXFLAGS')


def known(site: BuildSite, kind: str, choices: Sequence[str]) -> list[str]:
    return [flags for flags in choices if site.ask(
        *compiler(kind), '-Werror', *flags.split(), '-E', '-o', os.devnull, '-x', kind, os.devnull
    ).succeeds]


def include_flags(site: BuildSite, source: PurePath) -> list[str]:
    """A header is found from any folder, in quotes or in angle brackets."""
    headers = nearest_first(source, (f for f in site.files if f.suffix.lower() in HEADERS))
    folders = dict.fromkeys([PurePath(), *(header.parent for header in headers)])
    return [f'{flag}{site.top / folder}' for flag in ('-iquote', '-idirafter')
            for folder in list(folders)[:HEADER_FOLDERS_MAX]]


def compile_file(site: BuildSite, kind: str, source: PurePath, target: Path) -> Outcome:
    ours = [*known(site, kind, LENIENCE[kind]), *include_flags(site, source)]
    # A -std among these comes after ours, and so wins.
    theirs = [*words_of('CPPFLAGS'), *teachers_flags(kind)]
    fixes_dialect = any(word.startswith('-std=') for word in compiler(kind) + theirs)
    failures = []
    for dialect in ([] if fixes_dialect else known(site, kind, DIALECTS[kind])) or ['']:
        outcome = site.run([*compiler(kind), *dialect.split(), *ours, *theirs,
                            '-c', '-x', kind, as_operand(source), '-o', str(target)])
        if outcome.succeeds or not outcome.run.has_exited:
            return outcome
        failures.append(outcome)
    return furthest(failures, r':(\d{1,9}):\d+: (?:fatal )?error: ')


def link(site: BuildSite, kind: str, main: Path, helpers: list[Path]) -> tuple[Path, Outcome]:
    program, archive = main.with_suffix(''), main.with_suffix('.a')
    if helpers:
        outcome = site.run(['ar', 'qcs', str(archive), *map(str, helpers)])
        if not outcome.succeeds:
            return program, outcome
    return program, site.run([
        *compiler(kind), *teachers_flags(kind), *words_of('LDFLAGS'), str(main),
        *([str(archive)] if helpers else []), *words_of('LDLIBS'), '-lm', '-o', str(program)])


def build(site: BuildSite, kind: str) -> list[Candidate]:
    kinds = dict.fromkeys(site.sources, kind)
    if kind == 'c++':  # whose helpers may be in C
        kinds.update((file, 'c') for file in site.files
                     if file.suffix == '.c' and file not in site.sources)
    mains: dict[PurePath, Path] = {}
    helpers: dict[PurePath, Path] = {}
    broken: dict[PurePath, Candidate] = {}
    for number, source in enumerate(site.in_turn(list(kinds))):
        target = site.folder / f'{number}.o'
        outcome = compile_file(site, kinds[source], source, target)
        if outcome.succeeds:
            outcome = site.run(['nm', '-g', '-P', str(target)])
        if not outcome.succeeds:
            broken[source] = Candidate(source, messages=outcome.messages)
        elif re.search(rb'(?m)^_?main T ', outcome.run.output):  # "main T 0 2a", or a Mac's "_main"
            mains[source] = target
        else:
            helpers[source] = target

    candidates = []
    for source in site.in_turn([source for source in mains if kinds[source] == kind]):
        program, outcome = link(site, kind, mains[source],
                                [helpers[helper] for helper in nearest_first(source, helpers)])
        if outcome.succeeds:
            candidates.append(Candidate(source, [str(program)]))
        else:  # a helper that does not compile is the likely cause
            causes = [broken[helper].messages for helper in nearest_first(source, broken)]
            candidates.append(Candidate(source, messages=''.join([*causes[:1], outcome.messages])))
    candidates += [candidate for source, candidate in broken.items() if kinds[source] == kind]
    return candidates or [
        Candidate(site.sources[0], messages='no file has a main function', lacks_main=True)]


def row(name: str, kind: str, extensions: tuple[str, ...], header: str, printing: str) -> Language:
    return Language(
        name, extensions, lambda: [['nm'], ['ar'], compiler(kind)],
        lambda site: build(site, kind),
        sample={'main' + extensions[0]: 'void say(void);\nint main(void) { say(); return 0; }\n',
                'say' + extensions[0]: f'#include <{header}>\nvoid say(void);\n'
                                       f'void say(void) {{ {printing}; }}\n'},
        # "programs: =/x/libexec/gcc/12/:/x/bin/"
        where=['-print-search-dirs'], where_pattern=r'(?<=[ =:])/[^:\n]*',
        reads_input=r'scanf|getchar|fgets|\bcin\b|argv\[|(?i:stdin)|read\(0\b',
        # "a.c:3:1: error: ...", or the linker's
        build_error=r'^\S.*\berror: |undefined reference|multiple definition',
        version=lambda: [*compiler(kind), '--version'],
        lacks_named=(r'fatal error: .*: No such file or directory',
                     r"fatal error: '.*' file not found"),
        lacks=(r'cannot find -l',
               # The functions of Microsoft's library, such as scanf_s.
               r"undefined reference to .[a-z]+_s'", r'error: .[a-z]+_s. was not declared',
               r"undeclared identifier '[a-z]+_s'"),
        links=True, has_silent_errors=True, named_paths=paths_in_flags)


def c_as_cpp() -> Language | None:
    """g++ takes tile.c for C++, so a student may never learn that its name is wrong. But where the
    teacher has rules for C, such as -Werror, this would be a way round them."""
    return None if words_of('CC') or words_of('CFLAGS') else CPP_NAMED_AS_C


C = replace(row('C', 'c', ('.c',), 'stdio.h', f'puts("{SAMPLE_OUTPUT}")'), second_reading=c_as_cpp)
CPP = row('C++', 'c++', ('.cpp', '.cc', '.cxx', '.c++', '.C'), 'iostream',
          f'std::cout << "{SAMPLE_OUTPUT}"')
CPP_NAMED_AS_C = replace(CPP, extensions=(*CPP.extensions, '.c'))
