"""Writing a command line that can be pasted into the user's shell."""

import os
import re

# Only these characters are safe with no quotes. A comma makes a list in PowerShell.
_PLAIN = re.compile(r"[\w.:/,+-]+")
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/+-]+")
# These are changed even between double quotes. PowerShell takes a curly quote for a straight one.
# Git Bash leaves a backslash alone, unless it comes before another or before the closing quote.
_EXPANDED = re.compile(r'[$`"!\\]')
_EXPANDED_ON_WINDOWS = re.compile(r'[$`"!\u201c-\u201e]|\\\\|\\$')


def command_line(*words: object) -> str:
    """Return `crib` with these words after it, quoted for this system's shells."""
    windows = os.name == "nt"
    texts = [str(word) for word in ("crib", *words)]
    if windows:
        texts = [_with_network_path_respelt(text) for text in texts]
    return " ".join(quoted_for_shell(text, windows) for text in texts)


def _with_network_path_respelt(word: str) -> str:
    """Return a path on a Windows network with forward slashes, and any other word as it is.

    No quoting of its two leading backslashes suits both Git Bash and cmd, and Windows takes either
    kind of slash.
    """
    return word.replace("\\", "/") if word.startswith("\\\\") else word


def quoted_for_shell(word: str, windows: bool) -> str:
    """Return a word quoted so that a shell passes it on unchanged.

    The shells are sh, zsh and fish or, on Windows, PowerShell, Git Bash and cmd. Double quotes suit
    them all. A word that would be changed between those gets single quotes, which cmd doesn't read.
    """
    plain, expanded = (_PLAIN_ON_WINDOWS, _EXPANDED_ON_WINDOWS) if windows else (_PLAIN, _EXPANDED)
    if plain.fullmatch(word):
        return word
    if not expanded.search(word):
        return f'"{word}"'
    if windows:  # PowerShell wants each single quote doubled, whether it is straight or curly
        return "'" + re.sub(r"['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
    # Close the quotes, escape the character, and open them again. fish needs that for a backslash.
    return "'" + re.sub(r"['\\]", r"'\\\g<0>'", word) + "'"
