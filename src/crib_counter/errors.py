"""The errors that crib raises for bad input. Each message names the cause and the mend."""

from typing import Self

# What the command line adds when a hand has all the cards that a player is dealt.
CHOOSE_A_THROW = "To choose a throw from six, use crib discard."


class CribError(Exception):
    """Input was refused, and nothing has changed."""

    # A command line that goes with the message, to be shown unbroken on a line of its own.
    paste: str | None = None

    def with_paste(self, command: str) -> Self:
        """Attach a command line to the error, and return the error."""
        self.paste = command
        return self

    def at_command_line(self) -> str:
        """Return the message for someone at the command line."""
        return str(self)

    def __reduce__(self) -> tuple[object, ...]:
        """Tell pickle to copy an error without `__init__`, whose arguments vary with its kind."""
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

    `mend` holds anywhere, such as in a saved game or a program. `command` takes its place for
    someone at the command line, and table/mends.py has the mends for the live table.
    `may_be_misdeal` marks a refusal that a deal of the wrong number of cards would explain.
    """

    def __init__(
        self, cause: str, mend: str, *, command: str = "", may_be_misdeal: bool = False
    ) -> None:
        super().__init__(f"{cause} {mend}")
        self.cause = cause
        self.may_be_misdeal = may_be_misdeal
        self._command_mend = command or mend

    def at_command_line(self) -> str:
        return f"{self.cause} {self._command_mend}"
