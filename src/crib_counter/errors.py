"""The one error family. Each message names the cause and the mend."""

from typing import Self


class CribError(Exception):
    """Input was refused, and nothing has changed."""

    # A command line that goes with the message, to be shown unbroken on a line of its own.
    paste: str | None = None

    def with_paste(self, command: str) -> Self:
        self.paste = command
        return self


class Unreadable(CribError):
    """The text means nothing here."""


class Ambiguous(CribError):
    """The text can be read in more than one way."""


class Illegal(CribError):
    """The text is clear, but the rules or the cards don't allow it."""


class FileProblem(CribError):
    """A file can't be read, locked or written."""
