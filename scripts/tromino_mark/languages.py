"""Languages, and how a submission is built."""
from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Sequence

from . import Trouble, Unfit
from .text import decoded


def keep_source(path: Path, source: bytes) -> tuple[Path, bytes]:
    return path.with_suffix(path.suffix.lower()), source


def restore_java_source(path: Path, source: bytes) -> tuple[Path, bytes]:
    """javac wants "public class Board" in Board.java, and not in "lee_4711_Board (1).java"."""
    text = source.decode('utf-8-sig', 'replace')  # it also stops at a comment in another encoding
    code = re.sub(r'(?s)/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])+\'', ' ', text)
    for found in re.finditer(r'\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)',
                             code):
        before = code[:found.start()]
        if before.count('{') == before.count('}'):  # it is inside no other class
            return path.with_name(found[1] + '.java'), text.encode()
    return keep_source(path, text.encode())


def restore_go_source(path: Path, source: bytes) -> tuple[Path, bytes]:
    """go passes over a file whose name starts with "_" or ends in "_test"."""
    return path.with_name(path.stem.replace('_', '-').lstrip('-') + '.go'), source


def restore_javascript_source(path: Path, source: bytes) -> tuple[Path, bytes]:
    """node takes "import fs from 'fs'" only in a file that is named as a module."""
    if re.search(rb'(?m)^import\s[^(]*[\'"]', source) and not re.search(rb'[\'"]\./', source):
        return path.with_suffix('.mjs'), source
    return keep_source(path, source)


@dataclass(frozen=True)
class Language:
    name: str
    extensions: tuple[str, ...]
    probes: tuple[str, ...]  # commands that succeed if its tools are installed
    build: str  # these two hold the placeholders of Build.expand
    run: str
    entry: str = ''  # a pattern that the file where a program starts must have
    uses: str = r'(?!)'  # a pattern for one file's use of another, whose stem is NAME
    restore: Callable[[Path, bytes], tuple[Path, bytes]] = keep_source


C_MAIN = r'\bmain\s*\('
C_INCLUDE = r'#\s*include\s*"(.*/)?NAME\.c\w*"'

LANGUAGES = (
    Language('C', ('.c',), ('cc --version',),
             'cc {includes} {units} -o program -lm', '{folder}/program', C_MAIN, C_INCLUDE),
    Language('C++', ('.cpp', '.cc', '.cxx', '.c++'), ('c++ --version',),
             'c++ -std=gnu++17 {includes} {units} -o program', '{folder}/program',
             C_MAIN, C_INCLUDE),
    Language('Java', ('.java',), ('javac -version', 'java -version'),
             'javac -encoding UTF-8 -d {folder} {sources}',
             'java -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp {folder} {class}',
             r'\bvoid\s+main\s*\(', r'\bNAME\s*[.(]', restore_java_source),
    Language('Python', ('.py',), (), '{python} -I -m py_compile {main}', '{python} {folder}/{main}',
             uses=r'(?m)^\s*(from|import)\b.*\bNAME\b'),
    Language('JavaScript', ('.js', '.mjs', '.cjs'), ('node --version',),
             'node --check {main}', 'node {folder}/{main}',
             uses=r'''['"]\.[./\w]*/NAME(\.\w+)?['"]''', restore=restore_javascript_source),
    Language('Go', ('.go',), ('go version',), 'go build -o program {package}', '{folder}/program',
             r'\bfunc\s+main\s*\(', restore=restore_go_source),
)

MAIN_NAMES = ('main', '__main__', 'index')
HEADERS = ('.h', '.hh', '.hpp', '.hxx')
PROJECT_FILES = ('go.mod', 'package.json')


def language_of(path: Path) -> Language | None:
    return next((row for row in LANGUAGES if path.suffix.lower() in row.extensions), None)


def need_tools(language: Language, program: str) -> None:
    for probe in language.probes:
        try:
            subprocess.run(probe.split(), stdin=subprocess.DEVNULL, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            raise Trouble(f"{program} is in {language.name}, but '{probe}' does not work here; "
                          f'install {probe.split()[0]}, or leave that program out') from None


def names_own_interpreter(path: Path) -> bool:
    """Whether it is an executable whose first line is a "#!" that works here."""
    with path.open('rb') as file:
        line = os.fsdecode(file.readline(256)).rstrip('\n')
    if not os.access(path, os.X_OK) or not line.startswith('#!') or line.endswith('\r'):
        return False
    words = [word for word in line[2:].split() if Path(word).name != 'env' and word[0] != '-']
    return bool(words) and shutil.which(words[0]) is not None


def files_in(folder: Path) -> list[Path]:
    """Without what editors and archives leave, and without the student's own unit tests."""
    files = [path for path in sorted(folder.rglob('*')) if path.is_file() and not any(
        part.startswith('.') or part in ('__MACOSX', 'node_modules', 'venv', 'CMakeFiles')
        for part in path.relative_to(folder).parts)]
    return narrowed(files, lambda path: language_of(path) is None or not re.search(
        r'(^|/)tests?/|(^|/)test_[^/]*$|(_test|\.test|\wTest)\.\w+$',
        path.relative_to(folder).as_posix()), must_keep=language_of)


def narrowed(paths: list[Path], suits: Callable[[Path], object],
             must_keep: Callable[[Path], object] = lambda path: True) -> list[Path]:
    """The paths that suit; or all of them, if that would leave none that counts."""
    kept = [path for path in paths if suits(path)]
    return kept if any(map(must_keep, kept)) else paths


def has_pattern(path: Path, pattern: str) -> bool:
    return re.search(pattern, decoded(path.read_bytes())) is not None


@dataclass
class Submission:
    name: str  # as the teacher gave it
    path: Path
    language: Language | None = None  # none for an executable
    files: list[Path] = field(default_factory=list)  # that a build needs
    unfit: Unfit | None = None


def find_sources(submission: Submission) -> None:
    path = submission.path
    if not path.exists():
        raise Unfit('there is no such file')
    if not path.is_dir():
        if path.is_file() and language_of(path) and not names_own_interpreter(path):
            submission.language, submission.files = language_of(path), [path]
        return
    files = files_in(path)
    sources = narrowed([file for file in files if language_of(file)],
                       lambda file: any(row is language_of(file) and has_pattern(file, row.entry)
                                        for row in LANGUAGES))
    languages = [row for row in LANGUAGES if row in map(language_of, sources)]
    if not languages:
        raise Unfit('the folder has no source file in ' + language_names())
    if len(languages) > 1:
        raise Unfit(f'the folder has programs in both {languages[0].name} and '
                    f'{languages[1].name}; leave one, or name its file')
    submission.language = languages[0]
    submission.files = [file for file in files if language_of(file) is languages[0]
                        or file.suffix.lower() in HEADERS or file.name in PROJECT_FILES]


def language_names() -> str:
    return ', '.join(row.name for row in LANGUAGES[:-1]) + ' or ' + LANGUAGES[-1].name


def submission_named(name: str) -> Submission:
    submission = Submission(name, Path(name).absolute())
    try:
        find_sources(submission)
    except Unfit as unfit:
        submission.unfit = unfit
    return submission


class Build:
    """A copy of a submission's sources, so that nothing is written beside them."""

    def __init__(self, submission: Submission, language: Language, folder: Path) -> None:
        self.language = language
        self.folder = folder
        self.sources: list[Path] = []
        top = Path(os.path.commonpath([file.parent for file in submission.files]))
        self.header_folders = [folder, top]  # a lone source may have a header beside it
        for file in submission.files:
            copy, data = folder / file.relative_to(top), file.read_bytes()
            if language_of(file) is language:
                restored, data = language.restore(copy, data)
                copy = copy if restored in self.sources else restored
                self.sources.append(copy)
            else:
                self.header_folders.insert(0, copy.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)
        self.main = self.find_main()

    def is_used(self, source: Path) -> bool:
        pattern = self.language.uses.replace('NAME', re.escape(source.stem))
        return any(has_pattern(other, pattern) for other in self.sources if other != source)

    def find_main(self) -> Path:
        """The file where the program starts: it has a main, and no other file uses it."""
        starts = [source for source in self.sources if has_pattern(source, self.language.entry)]
        starts = narrowed(starts, lambda source: not self.is_used(source))
        starts = narrowed(starts, lambda source: source.stem.lower() in MAIN_NAMES)
        starts = narrowed(starts, lambda source: has_pattern(source, '__main__'))
        if len(starts) > 1:
            raise Unfit(f'either {starts[0].name} or {starts[1].name} may be the program; '
                        f'name the right one main{starts[0].suffix}')
        return (starts or self.sources)[0]  # with no main, the compiler has the words for it

    def main_class(self) -> str:
        """The compiled class that comes from the main file and has a main method."""
        marks = (b'\x01\x00\x04main', self.main.name.encode())
        classes = [path for path in sorted(self.folder.rglob('*.class'))
                   if all(mark in path.read_bytes() for mark in marks)]
        if not classes:
            raise Unfit('does not compile: no class has a main method')
        chosen = narrowed(classes, lambda path: path.stem == self.main.stem)[0]
        return '.'.join(chosen.relative_to(self.folder).with_suffix('').parts)

    def names(self, paths: Sequence[Path]) -> list[str]:
        """Short, for the compiler's messages; but "-x.c" must not pass for an option."""
        names = [str(path.relative_to(self.folder)) for path in paths]
        return ['./' + name if name[0] in '-@' else name for name in names]

    def units(self) -> list[Path]:
        """What is linked with the main file: no other main, and nothing that is #included."""
        return [source for source in self.sources if source == self.main
                or not (has_pattern(source, self.language.entry) or self.is_used(source))]

    def expand(self, template: str) -> list[str]:
        lists: dict[str, Callable[[], list[str]]] = {
            '{sources}': lambda: self.names(self.sources),
            '{units}': lambda: self.names(self.units()),
            '{package}': lambda: self.names([unit for unit in self.units()
                                             if unit.parent == self.main.parent]),
            '{includes}': lambda: [f'-iquote{folder}' for folder in self.header_folders],
            '{class}': lambda: [self.main_class()],
        }
        words = {'folder': self.folder, 'main': self.names([self.main])[0],
                 'python': sys.executable}
        return [part for word in template.split()
                for part in (lists[word]() if word in lists else [word.format(**words)])]


def first_error(messages: str) -> str:
    """Such as "a.c:3:1: error: ..." or "SyntaxError: ..."; or else Go's first line but "# ..."."""
    lines = [line for line in messages.splitlines() if line.strip() and not line.startswith('#')]
    errors = [line for line in lines if re.search(
        r'^\S.*\berror: |^(Sorry: )?\w*Error\b|undefined reference|multiple definition', line)]
    return (errors or lines or ['the compiler gave no reason'])[0].strip()


def command_of_executable(path: Path) -> list[str]:
    start = b''
    if path.is_file() and os.access(path, os.R_OK):
        with path.open('rb') as file:
            start = file.read(256)
    if path.is_file() and os.access(path, os.X_OK):
        # As a shell does, run a text with no "#!" line as a script.
        is_bare_script = start != b'' and not start.startswith(b'#!') and b'\0' not in start
        return [shutil.which('bash') or 'sh', str(path)] if is_bare_script else [str(path)]
    if not path.suffix or start.startswith((b'#!', b'\x7fELF')):
        raise Unfit('it is not executable; try chmod +x')
    raise Unfit('it is not executable, and its name is not that of a source file in '
                + language_names())
