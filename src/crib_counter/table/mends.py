"""What to type or press at the table after a refusal. The core knows no keys or commands."""

from crib_counter.errors import CribError, Refusal
from crib_counter.game import refusals

_MISDEAL = 'If the wrong number was dealt, type "redeal". "rules misdeal" has the rule.'
_MENDS: dict[type[Refusal], str] = {
    refusals.GameOver: 'Type "rematch", or "undo" to go back.',
    refusals.GameNotOver: "Finish it, or quit and start another with crib game.",
    refusals.CutTwice: 'If that was wrong, type "undo".',
    refusals.NoStarter: "Type the cut first: cut 5H.",
    refusals.ShowHasBegun: "Type hand or crib first.",
    refusals.NotTheCardsLaid: "Mend the play with log and fix; or, for the crib, type crib first.",
    refusals.NoLongerFits: "Fix or drop that entry first.",
    refusals.NoSuchEntry: 'Type "log" to see them.',
    refusals.NobodyElse: "If the wrong player is dealing, press d.",
    refusals.NotCountedYet: "For a flush, press f when its count is due.",
    refusals.NoCardToClaim: 'For a hand, type "hand" and then the points.',
}


def message_for(error: CribError) -> str:
    """Return an error's message, with the mend that suits someone at the live table."""
    if not isinstance(error, Refusal):
        return str(error)
    if type(error) in _MENDS:
        return f"{error.cause} {_MENDS[type(error)]}"
    return f"{error} {_MISDEAL}" if error.may_be_misdeal else str(error)
