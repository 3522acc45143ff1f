"""The answer of `crib peg --holding`: which card to lay, as a page and as JSON."""

from collections.abc import Sequence

from crib_counter.cards import Cards, cards_not_laid, check_pack, faces
from crib_counter.coach.board_words import (
    chance_cells,
    chance_keys,
    chances_json,
    footer,
    options_table,
)
from crib_counter.coach.chances import Score, behind_best, check_hole, percent
from crib_counter.coach.holdings import dealer_is_next
from crib_counter.coach.lay_options import LayOption, LayRater
from crib_counter.coach.lay_reasons import lay_reasons
from crib_counter.coach.search import no_collection
from crib_counter.display.lines import BLANK, Line, line
from crib_counter.display.output import Report
from crib_counter.errors import Illegal
from crib_counter.notation.cards import read_cards
from crib_counter.rules import SIX_CARD
from crib_counter.scoring.play import Play
from crib_counter.text import counted, tidy

_COLUMN_KEYS = {
    "Risk": "Risk is the chance of a scoring reply.",
    "Net": "Net is your points less the opponent's, to the end of the play.",
}


def lay_report(
    play: Play, holding: str, seen: str, width: int, score: Score | None = None
) -> Report:
    """Rank the cards of the player in turn, whose own score comes first in `score`.

    `holding` and `seen` are cards as they were typed.
    """
    known = read_cards(tidy(seen))
    held = _still_held(play, read_cards(tidy(holding)), known)
    note = "It plays for points, not for the board."
    if score:
        _check_pegs(play, score)
        note = f"The starter is the {known[-1].face}." if known else "The starter may be any card."
    with no_collection():
        rater = LayRater(play, held, known)
        options = rater.ranked(score)
        reasons = lay_reasons(options, rater, score)

    name = play.players[play.turn]
    if not options:
        say_go = line(f"{name}: no card fits at {play.count}. Say go.", style="strong")
        return Report([say_go], {"advice": [], "advice_note": note})
    best = f"{name}: {'lay' if play.count else 'lead'} the {options[0].card.face}."
    table, board_keys = _table(play, options, width), chance_keys(options[0].chances)
    below = footer(table, _COLUMN_KEYS | board_keys, note)
    lines = [line(("strong", best), f" {reasons[0]}"), BLANK, *table, BLANK, below]
    advice = list(map(_option_json, options, reasons))
    return Report(lines, {"advice": advice, "advice_note": " ".join([*board_keys.values(), note])})


def check_star(play: Play, first_deals: bool | None) -> None:
    """Refuse a star, as in 114*-108, that gives the first score to the player who isn't in turn.

    `first_deals` is whether the star is on the first score, or None if there is no star.
    """
    if first_deals not in (None, dealer_is_next(play)):
        role = "the dealer" if dealer_is_next(play) else "pone"
        raise Illegal(f"The star marks the dealer, but it is {role}'s turn. Give that score first.")


def _still_held(play: Play, given: Cards, seen: Cards) -> Cards:
    """Return what the player in turn has left, which may be given as that or as the whole hand."""
    if (len(play.players), play.variant) != (2, SIX_CARD):
        raise Illegal("Advice on the play is for two players and six cards. Leave out --holding.")
    if play.over:
        raise Illegal("The play is over, so there is no card to choose. Give it up to your turn.")
    laid = play.laid_by(play.turn)
    held = cards_not_laid(given, laid) if len(given) == SIX_CARD.kept else given
    if len(held) != SIX_CARD.kept - len(laid):
        left = counted(SIX_CARD.kept - len(laid), "card")
        raise Illegal(
            f"It is {play.players[play.turn]}'s turn, with {left} left, but --holding has "
            f"{faces(given) or 'none'}. Give those cards, and every card and go before them."
        )
    if len(seen) > SIX_CARD.thrown(2) + 1:
        raise Illegal(f"--seen has {len(seen)} cards. Give only your throw and the starter.")
    check_pack((*(each.card for each in play.laid), *held, *seen))
    return held


def _check_pegs(play: Play, score: Score) -> None:
    """Refuse a score that is past the game, or less than a player has pegged in this deal."""
    for seat, hole in zip((play.turn, 1 - play.turn), score, strict=True):
        check_hole(play.players[seat], hole)
        pegged = sum(laid.points for laid in play.laid if laid.seat == seat)
        if hole < pegged:
            raise Illegal(
                f"{play.players[seat]} has pegged {pegged} in this deal, so can't be on {hole}. "
                f"Give the pegs as they stand now, with {play.players[play.turn]}'s first."
            )


def _table(play: Play, options: Sequence[LayOption], width: int) -> list[Line]:
    rows = [
        {
            "Card": each.card.face,
            "Count": str(play.count + each.card.value),
            "Pegs": str(each.laid.points or ""),
            "Risk": percent(each.risk) if each.threats else "",
            "Net": f"{each.net:+z.2f}",
            **(chance_cells(each.chances) or {"Behind": behind_best(options[0].net - each.net)}),
        }
        for each in options
    ]
    spare = ("Count", "Net", "Risk", "Pegs") if options[0].chances else ("Count", "Behind")
    return options_table(rows, width, cards=1, spare=spare)


def _option_json(option: LayOption, reason: str) -> dict[str, object]:
    return {
        "card": str(option.card),
        "net": round(option.net, 4),
        "points": option.laid.points,
        "risk": round(option.risk, 4),
        "reason": reason,
        **chances_json(option.chances),
    }
