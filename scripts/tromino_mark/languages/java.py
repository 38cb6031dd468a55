"""Java. The sources are compiled together, and each class that has a main is a candidate."""
from __future__ import annotations

import itertools
import os
import re
from pathlib import Path, PurePath

from ..runner import MEMORY_GB_MAX
from ..scratch import remove
from .language import (SAMPLE_OUTPUT, Candidate, Language, Outcome, BuildSite, as_operand,
                       build_with_what_fits, nearest_first)

# By default the JVM sizes its heap and its threads by the machine, which may be past the limit.
JVM_FLAGS = ('-XX:-UsePerfData', '-XX:+UseSerialGC', '-Xms16m')
HEAP_LIMIT = f'-Xmx{MEMORY_GB_MAX * 768}m'

COMMENT_OR_LITERAL = re.compile(
    r'(?s)/\*.*?(?:\*/|\Z)|//[^\n]*|"(?:\\.|[^"\\\n])*"?|\'(?:\\.|[^\'\\\n]){1,8}\'')
PUBLIC_CLASS = re.compile(
    r'\bpublic\s+(?:\w+\s+){0,3}?(?:class|interface|enum|record)\s+([\w$]{1,60})')


def proper_name(source: PurePath, text: str) -> str:
    """javac wants "public class Board" in Board.java, and not in "lee_4711_Board (1).java"."""
    code = COMMENT_OR_LITERAL.sub(' ', text)
    for found in itertools.islice(PUBLIC_CLASS.finditer(code), 100):
        before = code[:found.start()]
        if before.count('{') == before.count('}'):  # it is inside no other class
            return found[1] + '.java'
    # A file with no class at all gives its name to one, so "hw 3.java" will not do.
    keeps_name = source.stem.isidentifier() or source.stem in ('module-info', 'package-info')
    return (source.stem if keeps_name else '_' + re.sub(r'\W', '_', source.stem)[:60]) + '.java'


def restore_sources(site: BuildSite) -> dict[PurePath, PurePath]:
    """Saves each under its proper name, and as UTF-8, since javac stops at any other comment."""
    texts = {source: site.text_of(source) for source in site.sources}
    restored: dict[PurePath, PurePath] = {}
    for number, (source, text) in enumerate(texts.items()):
        name = source.with_name(proper_name(source, text))
        if name != source and (site.top / name).exists():  # "Main.java" and "Main copy.java"
            name = source.parent / f'.{number}' / name.name
        (site.top / name).parent.mkdir(exist_ok=True)
        (site.top / name).write_bytes(text.encode())
        restored[source] = name
    return restored


def main_classes(classes: Path, source_name: str) -> list[str]:
    """The classes that come from that file and know of a main. A class file lists each such name
    as a 1, two bytes of length, and the text."""
    marks = [b'\x01' + len(name).to_bytes(2, 'big') + name
             for name in (b'main', os.fsencode(source_name))]
    found = [path.relative_to(classes).with_suffix('') for path in sorted(classes.rglob('*.class'))
             if all(map(path.read_bytes().__contains__, marks))]
    found.sort(key=lambda path: path.name != PurePath(source_name).stem)
    return ['.'.join(path.parts) for path in found]


def build(site: BuildSite) -> list[Candidate]:
    restored = restore_sources(site)
    libraries = [str(site.top / file) for file in site.files if file.suffix == '.jar'][:100]
    libraries += filter(None, [site.sandbox.environment.get('CLASSPATH')])
    heap = [HEAP_LIMIT] if site.sandbox.guards is not None else []

    def compile_into(classes: Path, files: list[PurePath]) -> Outcome:
        remove(classes)
        classes.mkdir()
        return site.run([
            'javac', *('-J' + flag for flag in (*JVM_FLAGS, *heap, '-XX:TieredStopAtLevel=1')),
            '-encoding', 'UTF-8', '-proc:none', '-nowarn', '-Xmaxerrs', '1000', '-d', str(classes),
            '-cp', os.pathsep.join([str(classes), *libraries]),
            *(as_operand(restored[file]) for file in files)])

    def misfits_in(messages: str, files: list[PurePath]) -> list[PurePath]:
        # "test/BoardTest.java:1: error: package org.junit does not exist"
        named = set(re.findall(r'(?m)^(.*\.java):\d+: error: ', messages))
        return [file for file in files if as_operand(restored[file]) in named]

    # This passes over only the files that cannot have a main. The compiler decides the rest.
    leads = [source for source in site.sources if 'main' in site.text_of(source)]
    classes_of: dict[PurePath, Path] = {}
    candidates = []
    for number, lead in enumerate(site.in_turn(leads or site.sources[:1])):
        if lead not in classes_of:
            classes = site.folder / f'classes-{number}'
            others = nearest_first(lead, (source for source in restored if source != lead))
            built, messages = build_with_what_fits(
                site, lead, others, lambda files: compile_into(classes, files), misfits_in)
            classes_of = {**dict.fromkeys(built, classes), **classes_of}
            if not built:
                candidates.append(Candidate(lead, messages=messages))
        if lead in classes_of:
            # By hand the classes lie among the sources, where getResource finds the other files.
            folders = [str(site.top / folder) for folder in lead.parents]
            class_path = os.pathsep.join([str(classes_of[lead]), *libraries, *folders])
            start = ['java', *JVM_FLAGS, *heap, '-Dfile.encoding=UTF-8', '-Duser.home=.',
                     '-Djava.io.tmpdir=.', '-cp', class_path]
            candidates += [Candidate(lead, [*start, name])
                           for name in main_classes(classes_of[lead], restored[lead].name)]
    return candidates or [
        Candidate(site.sources[0], messages='no class has a main method', lacks_main=True)]


JAVA = Language(
    'Java', ('.java',), lambda: [['javac'], ['java']], build,
    sample={'Main.java': 'public class Main { public static void main(String[] words) {\n'
                         f'System.out.println("{SAMPLE_OUTPUT}"); }} }}\n'},
    where=['-XshowSettings:properties', '-version'], where_pattern=r'(?<= java\.home = )/.*',
    tools_at='bin', version=lambda: ['javac', *('-J' + flag for flag in JVM_FLAGS), '-version'],
    reads_input=r'System\.in\b|args\[|readln',
    build_error=r'\berror: ', crash=r'Exception in ',
    # "system.out" gets the same error as an import does, and "java.utl" is no package anywhere.
    lacks_named=(r'error: package (?!java\.|org\.junit)(\w+)\S* does not exist\n\s*import ',),
    lacks=(r'HeadlessException|AWTError|UnsatisfiedLinkError|UnsupportedClassVersionError',))
