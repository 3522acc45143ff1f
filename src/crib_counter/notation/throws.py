"""The cards to throw from, and whose crib they go to."""

from crib_counter.cards import Cards
from crib_counter.errors import Ambiguous
from crib_counter.notation.cards import read_cards
from crib_counter.text import pattern, tidy

_S = "['\u2019]?s"
_MINE = r"(?:my|our)(?: own)?|own"
_THEIRS = rf"their|his|her|not (?:my|our)|(?:the |my )?(?:opponent|opp)(?:{_S}?|s['\u2019])?"
_WHOSE = pattern(
    rf"[,;(]? ?\b(?:and )?(?:(?:it{_S}|it is|for|to|into|in|on|with) )?"
    rf"(?:(?:(?P<mine>{_MINE})|{_THEIRS})[ -](?:crib|box|deal)"
    rf"|(?:as|i['\u2019]?m|i am) (?:the )?(?:(?P<dealer>dealer|dealing)|pone))\b[,;:).]?"
)


class WhoseCrib(Ambiguous):
    """Nothing says whose crib it is."""


def read_dealt(text: str, dealer: bool = False, pone: bool = False) -> tuple[Cards, bool]:
    """The cards, and whether the crib is the player's own, by the words or by the flags."""
    text = tidy(text)
    own = {bool(said["mine"] or said["dealer"]) for said in _WHOSE.finditer(text)}
    own |= {whose for whose, given in ((True, dealer), (False, pone)) if given}
    if len(own) != 1:
        raise (Ambiguous if own else WhoseCrib)(
            'Whose crib is it? Give one of "my crib" (--dealer) and "their crib" (--pone).'
        )
    return read_cards(tidy(_WHOSE.sub(" ", text))), own.pop()
