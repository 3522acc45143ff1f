"""The one error family. Each message names the cause and the mend."""

from typing import Self, dataclass_transform


class CribError(Exception):
    """Input was refused, and nothing has changed."""

    # A command line that goes with the message, to be shown unbroken on a line of its own.
    paste: str | None = None

    def with_paste(self, command: str) -> Self:
        self.paste = command
        return self

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled without calling `__init__`, whose arguments differ from kind to kind."""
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


@dataclass_transform(eq_default=False)
class Refusal(Illegal):
    """The engine's "no". Each kind lists its facts as annotations, and holds no sentence."""

    def __init__(self, *facts: object) -> None:
        super().__init__(*facts)
        vars(self).update(zip(type(self).__annotations__, facts, strict=True))

    def __str__(self) -> str:
        # The one import that goes against the layers: Python asks an error for its own words.
        from crib_counter.wording.refusals import worded

        return worded(self)
