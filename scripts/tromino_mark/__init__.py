"""The modules of tromino-mark, and the two ways in which marking can go wrong."""
from __future__ import annotations


class Trouble(Exception):
    """Something that is no student's fault. It ends the marking, with status 2."""


class Unfit(Exception):
    """A submission that cannot be run, and so scores 0."""

    @property
    def reason(self) -> str:
        return str(self)
