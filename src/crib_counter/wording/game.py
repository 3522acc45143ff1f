"""A game's events in the table's words."""

from typing import NamedTuple, assert_never

from crib_counter.cards import faces
from crib_counter.coach.chances import has_review
from crib_counter.game.due import Due
from crib_counter.game.events import PegSet, Redealt, Remark
from crib_counter.game.state import Pegs, State
from crib_counter.rules import ANY_CARD_FITS, CRIB_SIZE, THIRTY_ONE, Rules
from crib_counter.text import in_words

SKUNKS = {1: "skunk", 2: "double skunk"}
_TYPED_TWICE = "If it was typed twice, type undo."


class Said(NamedTuple):
    fact: str
    mend: str = ""  # what to do about it, for a table that is still playing


def count_name(player: str, crib: bool = False) -> str:
    return f"{player}'s {'crib' if crib else 'hand'}"


def whose(state: State, seat: int, crib: bool = False) -> str:
    return count_name(state.rules.players[seat], crib)


def sample_hand(size: int, crib: bool = False) -> str:
    """Cards to show in a hint."""
    return "55jq" if crib else "23kk468"[:size]


def scores_text(rules: Rules, pegs: tuple[Pegs, ...]) -> str:
    return ", ".join(f"{rules.side_name(side)} {pegs[side].score}" for side in rules.sides)


def set_text(event: PegSet, rules: Rules) -> str:
    return f"{rules.side_name(event.side)}: set from {event.was} to {event.hole}."


def redeal_text(event: Redealt, state: State) -> str:
    changes = [
        f"{state.rules.side_name(side)} from {was.score} to {now.score}"
        for side, (was, now) in enumerate(zip(event.was, state.pegs, strict=True))
        if was.score != now.score
    ]
    return f"Redeal: {', '.join(changes) or 'no points to take back'}."


def remark_text(remark: Remark, state: State) -> Said:
    points, count, deal = remark.points, whose(state, remark.seat, remark.crib), state.deal.number
    match remark.kind:
        case "second_cut":
            return Said("A second cut: that starts the next deal.")
        case "dealer_already":
            return Said(f"It is {count} already.")
        case "deal_ended_already":
            return Said(f"The crib ended the last deal already: this is deal {deal}.")
        case "nineteen_pegged":
            return Said(
                f"{points} points were pegged.", "If that was a hand of nothing, type undo."
            )
        case "cards_pegged_that":
            return Said(
                f"The line before pegged {points} already.", "If this repeats it, type undo."
            )
        case "points_pegged_that":
            return Said(f"The line before also pegged {points}.", _TYPED_TWICE)
        case "two_cribs":
            return Said("That is two cribs in a row.", _TYPED_TWICE)
        case "same_cards":
            return Said("These are the same cards as the line before.", _TYPED_TWICE)
        case "still_to_count":
            fact = f"Those are plain points: {count} is still to be counted in deal {deal}."
            return Said(fact, "If they were for it, type undo.")
        case "not_counted":
            undo, peg = "If its points aren't pegged, type undo.", "Peg it, if it isn't pegged."
            return Said(f"{count} wasn't counted.", undo if remark.crib else peg)
        case "play_unfinished":
            mend = "Peg the rest, and its last card, as points."
            return Said("The play wasn't typed to its end.", mend)
        case "no_cut":
            fact = f"With no cut typed, that can't be checked against {faces(remark.cards)}."
            return Said(fact, "To check it, type undo and the cut.")
        case _:
            assert_never(remark.kind)


def next_text(state: State, due: Due) -> str:
    """What happens next with the real cards."""
    rules, play = state.rules, state.deal.play
    name, dealer = rules.players[due.seat], rules.players[state.deal.dealer]
    match due.what:
        case "cut":
            thrown = rules.variant.thrown(len(rules.players))
            dealt = f"{dealer} deals {in_words(rules.variant.kept + thrown)} each"
            if spare := CRIB_SIZE - thrown * len(rules.players):
                dealt += f" and {in_words(spare)} to the crib"
            return f"{dealt}. Throw {in_words(thrown)} to {dealer}'s crib, then {name} cuts."
        case "starter":
            return "Which card was cut? The hands need it."
        case "card" if not play.count:
            return f"{name} leads: lay any card."
        case "card" if play.count <= ANY_CARD_FITS:
            return f"{name} lays a card on {play.count}."
        case "card":
            room = THIRTY_ONE - play.count
            return f"{name} lays {'an ace' if room == 1 else f'{room} or less'}, or says go."
        case "points":
            return f"Peg the play, the hands, then {dealer}'s crib."
        case "hand" if state.deal.phase != "show":
            return f"Peg the play. Then {name} counts first."
        case "hand":
            return f"{name} counts the hand with the starter."
        case "crib":
            return f"{name} turns up the crib and counts it."
        case "rematch" if has_review(state):
            return "The game is over. review says who played better. The loser deals next."
        case "rematch":
            return "The game is over. The loser deals next."
        case _:
            assert_never(due.what)
