"""The errors that bad input causes."""

from collections.abc import Iterable


class Error(ValueError):
    """The base of every error that bad input causes."""


class CardError(Error):
    """Cards that cannot be read, are named twice or are not in the pack."""


class SetupError(Error):
    """An unknown game, reading or bot, or an impossible number of players or set-up."""

    def __init__(self, message: str, passage: str | None = None) -> None:
        super().__init__(message)
        self.passage = passage


class IllegalMove(Error):
    """A refused move, with the passage that refuses it and the decision, if one does."""

    def __init__(self, message: str, passage: str = "", decision: str | None = None) -> None:
        super().__init__(message)
        self.passage = passage
        self.decision = decision


class RuleError(Error):
    """A rule that gives an answer which its game cannot use, as an edited one may."""


class RecordError(Error):
    """A saved game or a link that cannot be opened."""


def quoted(value: object, limit: int = 40) -> str:
    """Quote a piece of input for a message, cut short and with control characters escaped."""
    text = str(value)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return f"“{shown}{'…' if len(text) > limit else ''}”"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as a sentence does.

    >>> listed([2, 4, 6], "or")
    '2, 4 or 6'
    """
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
