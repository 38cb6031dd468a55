"""The modules of tromino-mark, and the three ways in which marking can go wrong."""
from __future__ import annotations


class Trouble(Exception):
    """Something that is no student's fault. It ends the marking, with status 2."""


class NotMarked(Exception):
    """Work that cannot be tried here. It may be right, so its row has no mark."""


class Unfit(Exception):
    """A submission that has nothing to try, and so scores 0."""
