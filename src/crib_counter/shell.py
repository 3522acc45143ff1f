"""Writing a command line that can be pasted into the user's shell."""

import os
import re


def command_line(*words: object) -> str:
    """Return `crib` with these words after it, quoted for this system's shells."""
    return " ".join(quoted_for_shell(str(word), os.name == "nt") for word in ("crib", *words))


def quoted_for_shell(word: str, windows: bool) -> str:
    """Return a word as sh, zsh and fish will pass it on unchanged, or else as PowerShell will.

    Double quotes are used where nothing within them would be expanded, since cmd reads those too.
    """
    if re.fullmatch(r"[\w.:/\\+-]+" if windows else r"[\w.:/,+-]+", word):
        return word
    if not re.search(r'[$`"\u201c-\u201e]|\\$' if windows else r'[$`"!\\]', word):
        return f'"{word}"'
    if windows:  # PowerShell takes a curly quote for a straight one, and either is doubled
        return "'" + re.sub(r"['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
    return "'" + re.sub(r"['\\]", r"'\\\g<0>'", word) + "'"
