"""The escape sequences that prompt_toolkit doesn't put together, so that none passes for cards.

It passes on a sequence a character at a time if it doesn't know it, or if the sequence arrives in
parts, as over a slow connection. Up, for example, is Escape, [ and A, and A alone lays an ace.
"""

import re

from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.keys import Keys as Key

# What follows the Escape of a sequence. For Alt and a key, that is the key.
_AFTER_ESCAPE = re.compile(r"[\[O][ -?]*[@-~]?|[\]P^_X].*?(?:\x07|\x1b\\)|.", re.DOTALL)
_UNFINISHED = re.compile(r"O|\[[0-9;]*")


class EscapeSequences:
    """Follows the characters that come after an Escape, for as long as they may belong to it."""

    def __init__(self) -> None:
        self._begun: str | None = None  # what has followed the Escape so far
        self.escape_has_acted = False

    def forget(self) -> None:
        self._begun, self.escape_has_acted = None, False

    def begin(self, following: str) -> int:
        """Note an Escape, and return how many of the characters that came with it belong to it."""
        self.escape_has_acted = not following
        self._begun = following if not following or _UNFINISHED.fullmatch(following) else None
        sequence = _AFTER_ESCAPE.match(following)
        return sequence.end() if sequence else 0

    def read(self, character: str) -> Key | str:
        """Return the key that a character completes, or else the characters to take as typed."""
        if self._begun is None:
            return character
        sequence = self._begun + character
        if _UNFINISHED.fullmatch(sequence):
            self._begun = sequence
            return ""
        self.forget()
        key = ANSI_SEQUENCES.get(f"\x1b{sequence}")
        return key if isinstance(key, Key) else sequence
