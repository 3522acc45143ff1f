"""Replies to lines that players often type, and that enter nothing."""

from crib_counter.game.state import State
from crib_counter.notation.names import full_name
from crib_counter.notation.words import with_digits
from crib_counter.text import pattern, quoted

# The words of a call, such as "fifteen two, and a pair is four", once its numbers are digits.
_SCORES = "15s?|fifteens|31|pairs?|royal|double|triple|trips|runs?|flush|k?nobs?|nibs|heels|go|last"
_BETWEEN = "[0-9]{1,2}s?|and|an?|is|are|makes?|for|of|the|his|her|kind|card|gets?|got|has|takes?"
_CALL = pattern(rf"(?=.*\b(?:{_SCORES})\b)(?:(?:{_SCORES}|{_BETWEEN})\b[ ,.!-]*)+")
_SAVE = pattern(r"save(?: (?:it|the game|game|and (?:quit|exit)))?")
_RENAME = pattern(r"rename\b.*")


def is_recognised(text: str, state: State) -> bool:
    """Return whether a line gets one of the replies below."""
    return bool(reply_to_housekeeping(text) or reply_to_call(text, state))


def reply_to_housekeeping(text: str) -> str:
    """Return the reply to "save" or "rename", or nothing for any other line."""
    text = text.strip(" .!")
    if _SAVE.fullmatch(text):
        return 'Every entry is saved already. "quit" leaves, and crib resume comes back.'
    if _RENAME.fullmatch(text):
        return "A name can't change during a game. Afterwards, run: crib rename OLD NEW"
    return ""


def reply_to_call(text: str, state: State) -> str:
    """Return why a call such as "fifteen two" or "Sam pair" pegs nothing, or else nothing."""
    words = text.split()
    if not text.isdigit() and _CALL.fullmatch(with_digits(text)):
        return f"{quoted(text)} is a call, and calls move no peg."
    for length in range(1, len(words)):
        seat = full_name(" ".join(words[:length]).rstrip(":,"), state.rules.players)
        if seat is not None and _CALL.fullmatch(with_digits(" ".join(words[length:]))):
            name = state.rules.players[seat]
            return f"Points need a number: type {name}, and then just how many."
    return ""
