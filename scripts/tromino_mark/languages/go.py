"""Go. Each file that has a main is built with the other files of its folder."""
from __future__ import annotations

import re
from pathlib import PurePath

from .language import SAMPLE_OUTPUT, Candidate, Language, Outcome, BuildSite, build_with_what_fits


def fit_modules(site: BuildSite) -> None:
    """go refuses a go.mod that asks for a newer Go, though a student's program seldom needs it."""
    found = re.search(r'go1\.(\d+)', site.ask('go', 'version').messages)
    if found is None:
        return
    installed = int(found[1])
    for file in site.files:
        if file.name == 'go.mod':
            # "go 1.22.3", and "toolchain go1.22.3", which an older go cannot even parse
            text = re.sub(r'(?m)^go[ \t]+1\.(\d{1,4})\S*',
                          lambda asked: f'go 1.{min(int(asked[1]), installed)}',
                          site.text_of(file))
            (site.top / file).write_bytes(re.sub(r'(?m)^toolchain\b.*', '', text).encode())


def is_passed_over(file: PurePath) -> bool:
    name = file.name
    return name.startswith(('_', '-')) or name.endswith('_test.go') or not name.endswith('.go')


def build_lead(site: BuildSite, lead: PurePath, number: int) -> Candidate:
    program = site.folder / f'program-{number}'
    folder = site.top / lead.parent
    name = PurePath(f'main-{number}.go' if is_passed_over(lead) else lead.name)
    (folder / name).write_bytes((site.top / lead).read_bytes())

    def build_files(files: list[PurePath]) -> Outcome:
        return site.run(['go', 'build', '-o', str(program), *map(str, files)], folder)

    def misfits_in(messages: str, files: list[PurePath]) -> list[PurePath]:
        # One at a time, since "./a.go:3:6: tile redeclared ... ./b.go:5:6" names a sound file too.
        return [file for file in files
                if re.search(rf'(?<![\w-]){re.escape(file.name)}', messages)][-1:]

    others = [PurePath(source.name) for source in site.sources
              if source != lead and source.parent == lead.parent and not is_passed_over(source)]
    built, messages = build_with_what_fits(site, name, others, build_files, misfits_in)
    return Candidate(lead, [str(program)] if built else [], messages.replace(str(name), lead.name))


def build(site: BuildSite) -> list[Candidate]:
    # The cache holds the standard library, which takes many seconds to build.
    site.sandbox.environment.update(
        GOCACHE=str(site.cache), GOPROXY='off', GOTOOLCHAIN='local', GOWORK='off')
    fit_modules(site)
    # This passes over only the files that cannot have a main. The compiler decides the rest.
    leads = [source for source in site.sources
             if re.search(r'\bfunc\s+main\b', site.text_of(source))]
    return [build_lead(site, lead, number)
            for number, lead in enumerate(site.in_turn(leads or site.sources[:1]))]


GO = Language(
    'Go', ('.go',), lambda: [['go']], build,
    sample={'main.go': 'package main\nimport "fmt"\n'
                       f'func main() {{ fmt.Println("{SAMPLE_OUTPUT}") }}\n'},
    where=['env', 'GOROOT'], tools_at='bin', version=lambda: ['go', 'version'],
    reads_input=r'Scan|Stdin|os\.Args',
    # The first line after "# command-line-arguments".
    build_error=r'^[^#]', crash=r'panic:|fatal error:', uses_cache=True, links=True,
    # A package from elsewhere has a host's name, such as "example.org/tiles".
    lacks_named=(r'no required module provides package \w[\w-]*\.',
                 r'cannot find package "\w[\w-]*\.',
                 r'module lookup disabled|missing go\.sum entry',
                 r'is not in (?:GOROOT|std)'))
