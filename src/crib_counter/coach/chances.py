"""The chance of winning from the start of a deal, between two good players."""

import zlib
from base64 import b85decode
from functools import cache

from crib_counter.coach.chance_table import DEALER_WINS
from crib_counter.coach.reasons import percent
from crib_counter.display.lines import Line, line
from crib_counter.errors import Illegal, Unreadable
from crib_counter.game.entries import SetPeg
from crib_counter.game.state import Deal, State
from crib_counter.rules import SIX_CARD, Rules
from crib_counter.text import pattern, quoted, tidy

Score = tuple[int, int]  # the asking player's own, and then the opponent's
COVERED = "two players, six cards, to 121"
GAME = SIX_CARD.target
_BIG_DEAL = 60  # points to both players; hardly one deal in a thousand has more
_BASIS = "That is between two good players who play for points, from simulated deals."
_SCORE = pattern(r"(\d{1,9})(?: ?(?:[-:/,]|to|vs?\.?) ?| )(\d{1,9})|(\d{1,9})[ -]?all")


def read_score(text: str) -> Score:
    """Return the two scores in text such as "103-96", "103 96", "103 to 96" or "103 all"."""
    found = _SCORE.fullmatch(tidy(text))
    if not found:
        raise Unreadable(
            f"{quoted(text)} isn't two scores. Give your own and then the opponent's: "
            "--score 103-96."
        )
    ours, theirs, both = found.groups()
    return int(ours or both), int(theirs or both)


def is_covered(rules: Rules) -> bool:
    return (len(rules.players), rules.variant, rules.target) == (2, SIX_CARD, GAME)


def has_review(game: State) -> bool:
    return is_covered(game.rules) and game.scores_known


def dealer_wins(dealer: int, pone: int) -> float:
    """From 0 to 1, given their scores."""
    for who, score in (("dealer", dealer), ("pone", pone)):
        if not 0 <= score < GAME:
            raise Illegal(
                f"No deal starts with the {who} on {score}. Give a score from 0 to {GAME - 1}."
            )
    at = 2 * (dealer * GAME + pone)
    return int.from_bytes(_table()[at : at + 2]) / 1000


def chance_of(seat: int, dealer: int, scores: tuple[int, ...]) -> float:
    chance = dealer_wins(scores[dealer], scores[1 - dealer])
    return chance if seat == dealer else 1 - chance


def starting_scores(game: State) -> list[tuple[int, ...]]:
    """For each deal. A peg that was set during one counts as having been there from its start."""
    deals, starts = game.all_deals, []
    for deal, end in zip(deals, [*(deal.start for deal in deals[1:]), game.pegs], strict=True):
        scores = [pegs.score for pegs in end]
        for award in deal.awards:
            scores[award.seat] -= award.points
        starts.append(tuple(max(0, min(score, GAME - 1)) for score in scores))
    if game.winner is not None and isinstance(game.last_entry, SetPeg):
        starts[-1] = tuple(pegs.score for pegs in game.deal.start)
    return starts


def runs_on(deal: Deal) -> bool:
    """Whether this looks like several deals, kept by points with nothing to part them."""
    return deal.has_plain_points and sum(award.points for award in deal.awards) > _BIG_DEAL


@cache
def _table() -> bytes:
    return zlib.decompress(b85decode(DEALER_WINS))


def chance_lines(dealer: int, pone: int) -> list[Line]:
    chance = dealer_wins(dealer, pone)
    return [
        line(f"The dealer, on {dealer}, wins {percent(chance)} of games.", style="strong"),
        line(f"Pone, on {pone}, wins {percent(1 - chance)}.", style="strong"),
        line(_BASIS, style="quiet"),
    ]


def chance_json(dealer: int, pone: int) -> dict[str, object]:
    chance = dealer_wins(dealer, pone)
    return {
        "dealer": dealer,
        "pone": pone,
        "dealer_wins": chance,
        "pone_wins": round(1 - chance, 3),
    }


def present_chance_lines(game: State) -> list[Line]:
    """For the table: each side's chance as the present deal started."""
    if not is_covered(game.rules):
        return [line(f"The chance of winning is known only for {COVERED}.")]
    if game.winner is not None:
        return [line(f"The game is over: {game.rules.side_name(game.winner)} won.")]
    deal, names, lines = game.deal, game.rules.players, []
    if not runs_on(deal):
        lines.append(line(f"At the start of deal {deal.number}, {names[deal.dealer]}'s crib:"))
        lines.append(_both(names, deal.dealer, starting_scores(game)[-1]))
    if deal.has_plain_points:
        # Points alone don't say where a deal ends, or whose the next one is.
        for dealer, name in enumerate(names):
            lines.append(line(f"If {name} deals now:"))
            lines.append(_both(names, dealer, tuple(pegs.score for pegs in game.pegs)))
    return lines


def _both(names: tuple[str, ...], dealer: int, scores: tuple[int, ...]) -> Line:
    sides = (
        f"{name} {percent(chance_of(seat, dealer, scores))} (on {scores[seat]})"
        for seat, name in enumerate(names)
    )
    return line("  ", ", ".join(sides), style="strong")
