"""The languages. Each has a module, which holds its row and all else that is known of it."""
from __future__ import annotations

from pathlib import PurePath

from ..text import listed
from .c import C, CPP
from .go import GO
from .java import JAVA
from .javascript import JAVASCRIPT
from .python import PYTHON
from .language import Language

LANGUAGES = (C, CPP, JAVA, PYTHON, JAVASCRIPT, GO)
LANGUAGE_NAMES = listed([language.name for language in LANGUAGES], 'or')


def languages_of(file: PurePath) -> list[Language]:
    """There are two for "hw.C", which is C++ to GCC, and C on Windows."""
    return [language for language in LANGUAGES if language.owns(file)]
