"""The answer of `crib discard`: which two of six cards to throw, as a page and as JSON."""

from collections.abc import Sequence

from crib_counter.cards import Cards, faces
from crib_counter.coach.board_words import (
    chance_cells,
    chance_keys,
    chances_json,
    footer,
    options_table,
)
from crib_counter.coach.chances import Score, behind_best
from crib_counter.coach.search import no_collection
from crib_counter.coach.starters import SUITS_ASSUMED
from crib_counter.coach.throw_options import ThrowOption, ThrowRater, distinct, rank_throws
from crib_counter.coach.throw_reasons import reason_by_the_board, reason_for_points
from crib_counter.display.lines import BLANK, Line, line
from crib_counter.display.output import Report
from crib_counter.errors import Ambiguous
from crib_counter.notation.cards import read_cards
from crib_counter.text import pattern, tidy

_SHOWN = 5  # throws, unless all are asked for
_POINTS_ONLY = "Pegging and the position on the board aren't counted."
# These read whose crib it is from words such as "my crib", "(to his box)" or "I'm the dealer".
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
    """Return the cards, and whether the words or the flags say that the crib is the player's."""
    text = tidy(text)
    own = {bool(said["mine"] or said["dealer"]) for said in _WHOSE.finditer(text)}
    own |= {whose for whose, given in ((True, dealer), (False, pone)) if given}
    if len(own) != 1:
        raise (Ambiguous if own else WhoseCrib)(
            'Whose crib is it? Give one of "my crib" (--dealer) and "their crib" (--pone). '
            "A star on a score marks the dealer, and must agree."
        )
    return read_cards(tidy(_WHOSE.sub(" ", text))), own.pop()


def discard_report(
    dealt: Cards, dealer: bool, width: int, *, opponent: str, score: Score | None, every: bool
) -> Report:
    """Rank the throws from six cards. `score` is as the deal began."""
    skilled = opponent == "skilled"
    options, reason = _ranked_with_reason(dealt, dealer, skilled, score)
    best, throws = options[0], distinct(options)
    shown = throws if every else throws[:_SHOWN]
    table = _table(shown, width)

    how = "as a good player does" if skilled else "at random"
    habits = f"The opponent is taken to throw {how}."
    suits = [] if all(card.suit for card in dealt) else [SUITS_ASSUMED]
    points_only = [] if score else [_POINTS_ONLY]
    more = [] if shown == throws else ["--all shows every throw."]
    board_keys = chance_keys(best.chances)
    net = "hand plus your crib" if dealer else "hand less their crib"
    keys = {"Crib": habits, "Net": f"Net is your {net}, in mean points.", **board_keys}

    role = "dealer" if dealer else "pone"
    lines = [
        line(f"As {role}, throw {faces(best.throw)} and keep {faces(best.keep)}.", style="strong"),
        line(reason),
        BLANK,
        *table,
        BLANK,
        footer(table, keys, *suits, *points_only, *more),
    ]
    notes = [habits, *suits, *points_only, *board_keys.values()]
    found = {"reason": reason, "dealer": dealer, "opponent": opponent, "notes": notes}
    return Report(lines, {"options": _options_json(options), **found})


@no_collection()
def _ranked_with_reason(
    dealt: Cards, dealer: bool, skilled: bool, score: Score | None
) -> tuple[list[ThrowOption], str]:
    by_points = rank_throws(dealt, dealer, skilled)
    if not score:
        return by_points, reason_for_points(by_points, dealer)
    rater = ThrowRater(dealt, dealer, skilled)
    options = rater.ranked(by_points, score)
    return options, reason_by_the_board(options, rater, score)


def _table(options: Sequence[ThrowOption], width: int) -> list[Line]:
    rows = [
        {
            "Throw": faces(each.throw),
            "Keep": faces(each.keep),
            "Hand": f"{each.hand:.2f}",
            "Least": str(each.least),
            "Most": str(each.most),
            "Crib": f"{each.crib:.2f}",
            "Net": f"{each.net:.2f}",
            **(chance_cells(each.chances) or {"Behind": behind_best(options[0].net - each.net)}),
        }
        for each in options
    ]
    return options_table(
        rows, width, cards=2, spare=("Keep", "Least", "Most", "Crib", "Hand", "Net")
    )


def _options_json(options: Sequence[ThrowOption]) -> list[dict[str, object]]:
    most = max(each.net for each in options)
    return [
        {
            "keep": list(map(str, each.keep)),
            "throw": list(map(str, each.throw)),
            "hand": round(each.hand, 4),
            "min": each.least,
            "max": each.most,
            "crib": round(each.crib, 4),
            "net": round(each.net, 4),
            "behind": round(most - each.net, 4),
            **chances_json(each.chances),
        }
        for each in options
    ]
