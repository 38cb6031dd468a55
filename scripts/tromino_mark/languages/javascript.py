"""JavaScript. Every file that node can parse, as it stands or as a module, is a candidate."""
from __future__ import annotations

from pathlib import Path

from .language import (SAMPLE_OUTPUT, Candidate, Language, BuildSite, as_operand, copy_for_build,
                       furthest)


def copy_as_modules(site: BuildSite) -> Path:
    """An older node takes "import" only where a package.json allows it. To rename the files to
    .mjs would not do, since they import each other by name."""
    top = site.folder / 'modules' / site.top.name
    if not top.exists():
        copy_for_build(site.top, top)
        for manifest in {top / 'package.json', *top.rglob('package.json')}:
            if not manifest.is_dir():
                manifest.write_text('{"type": "module"}')
    return top


def build(site: BuildSite) -> list[Candidate]:
    # This ends node's search for a package.json, which would go on into the teacher's folders.
    (site.folder / 'package.json').write_text('{}')
    candidates = []
    for source in site.in_turn(site.sources):
        check = ['node', '--check', as_operand(source)]
        top = site.top
        outcomes = [site.run(check)]
        if not outcomes[0].succeeds:
            top = copy_as_modules(site)
            outcomes.append(site.run(check, top))
        if outcomes[-1].succeeds:
            candidates.append(Candidate(source, ['node', str(top / source)], top=top))
        else:  # "hw.js:3" opens the message
            messages = furthest(outcomes, r'(?m)js:(\d{1,9})$').messages
            messages = messages.replace(f'modules/{top.name}/', '')
            candidates.append(Candidate(source, messages=messages))
    return candidates


JAVASCRIPT = Language(
    'JavaScript', ('.js', '.mjs', '.cjs'), lambda: [['node']], build,
    sample={'main.js': f'console.log("{SAMPLE_OUTPUT}");\n'},
    where=['-p', 'process.execPath'], tools_at='..', version=lambda: ['node', '--version'],
    reads_input=r'stdin|readFileSync|argv',
    build_error=r'^\w*Error\b', crash=r'[\w.]*Error\b',
    # A path such as "./board" is the student's own.
    lacks_named=(r"Cannot find (?:module|package) '(?![./])([^'/]+)",),
    lacks=(r'ReferenceError: (?:document|window|prompt) is not defined',))  # code for a browser
