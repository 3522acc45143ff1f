"""The errors that crib raises for bad input. Each message names the cause and the mend."""

from typing import Literal, Self

# The mend at the table for several refusals that a wrong number of cards can cause.
MISDEAL = 'If the wrong number was dealt, type "redeal". "rules misdeal" has the rule.'


class CribError(Exception):
    """Input was refused, and nothing has changed."""

    # A command line that goes with the message, to be shown unbroken on a line of its own.
    paste: str | None = None

    def with_paste(self, command: str) -> Self:
        self.paste = command
        return self

    def told_at(self, place: Literal["table", "command"]) -> str:
        """Return the message for someone at the live table, or at the command line."""
        return str(self)

    def __reduce__(self) -> tuple[object, ...]:
        """An error is unpickled without `__init__`, whose arguments differ from kind to kind."""
        return _blank, (type(self), self.args), vars(self)


def _blank(kind: type[CribError], args: tuple[object, ...]) -> CribError:
    return kind.__new__(kind, *args)


class Unreadable(CribError):
    """The text means nothing here."""


class Ambiguous(CribError):
    """The text can be read in more than one way."""


class Illegal(CribError):
    """The text is clear, but the rules or the cards don't allow it."""


class FileProblem(CribError):
    """A file can't be read, locked or written."""


class Refusal(Illegal):
    """The rules or the cards forbid something, and the best mend depends on who is reading.

    `mend` holds anywhere, such as in a saved game or a program. `table` and `command` take its
    place for someone who is typing at the live table, or at the command line.
    """

    def __init__(self, cause: str, mend: str, *, table: str = "", command: str = "") -> None:
        super().__init__(f"{cause} {mend}")
        self.cause = cause
        self._mends = {"table": table or mend, "command": command or mend}

    def told_at(self, place: Literal["table", "command"]) -> str:
        return f"{self.cause} {self._mends[place]}"
