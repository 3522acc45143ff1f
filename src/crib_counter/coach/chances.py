"""The chance of winning from the start of a deal, between two good players."""

from functools import cache

from crib_counter.data import data_csv
from crib_counter.display.lines import Line, line
from crib_counter.errors import Illegal, Unreadable
from crib_counter.game.entries import SetPeg
from crib_counter.game.state import Deal, State
from crib_counter.rules import SIX_CARD, Rules
from crib_counter.text import pattern, quoted, tidy

Score = tuple[int, int]  # the holes of the player who is asking, and then of the opponent
COVERED = "two players, six cards, to 121"
GAME = SIX_CARD.target
_BIG_DEAL = 60  # hardly one deal in a thousand gives the two players more points than this
_SCORE = pattern(r"(\d{1,9})(?: ?(?:[-:/,]|to|vs?\.?) ?| )(\d{1,9})|(\d{1,9})[ -]?all")

# This matches "*114-108", "114*-108" and "114 * - 108", but not "114 *108".
_STAR_ON_THE_FIRST = pattern(r" *(?:\*|[0-9]+(?:\*| \*(?! ?[0-9])))")


def read_score(text: str) -> Score:
    """Return the two scores in text such as "103-96", "103 to 96", "103 all" or "114*-108"."""
    found = _SCORE.fullmatch(tidy(text.replace("*", "", 1)))
    if not found:
        example = "Give your own and then the opponent's: --score 103-96."
        raise Unreadable(f"{quoted(text)} isn't two scores. {example}")
    ours, theirs, both = found.groups()
    return int(ours or both), int(theirs or both)


def first_deals(score: str | None) -> bool | None:
    """Return whether a star marks the first of two scores as the dealer's, or None with no star."""
    if not score or "*" not in score:
        return None
    return bool(_STAR_ON_THE_FIRST.match(score))


def check_hole(who: str, hole: int) -> None:
    """Refuse a score at which a game can't still be going on."""
    if not 0 <= hole < GAME:
        cause = f"No deal is played with {who} on {hole}, as a game runs from 0 and ends at {GAME}."
        raise Illegal(f"{cause} Give a score from 0 to {GAME - 1}.")


def is_covered(rules: Rules) -> bool:
    """Return whether the table of chances holds for a game with these rules."""
    return (len(rules.players), rules.variant, rules.target) == (2, SIX_CARD, GAME)


def has_review(game: State) -> bool:
    """Return whether a game can be reviewed."""
    return is_covered(game.rules) and game.scores_known


@cache
def dealer_chances(dealer: int) -> list[float]:
    """Return the chance of winning for a dealer on this score, for each score of pone's."""
    return [int(cell) / 1000 for cell in data_csv("coach/chances.csv")[1 + dealer][1:]]


def dealer_wins(dealer: int, pone: int) -> float:
    """Return the dealer's chance of winning, from 0 to 1, given the scores as a deal starts."""
    check_hole("the dealer", dealer)
    check_hole("pone", pone)
    return dealer_chances(dealer)[pone]


def chance_of(seat: int, dealer: int, scores: tuple[int, ...]) -> float:
    """Return one seat's chance of winning, given the dealer's seat and each seat's score."""
    chance = dealer_wins(scores[dealer], scores[1 - dealer])
    return chance if seat == dealer else 1 - chance


def percent(chance: float) -> str:
    """Return a chance in whole percents. It is an estimate, so it is never shown as a certainty."""
    whole = round(100 * round(chance, 3))
    if whole < 1:
        return "under 1%"
    return "over 99%" if whole > 99 else f"{whole}%"


def behind_best(gap: float) -> str:
    """Return the cell of a table that says how many points a choice is behind the best."""
    return "best" if gap < 1e-9 else f"{gap:.2f}"


def starting_scores(game: State) -> list[tuple[int, ...]]:
    """Return the scores as each deal began. A peg set during a deal counts from its start."""
    deals, starts = game.all_deals, []
    ends = [*(deal.start for deal in deals[1:]), game.pegs]
    for deal, end in zip(deals, ends, strict=True):
        scores = [pegs.score for pegs in end]
        for award in deal.awards:
            scores[award.seat] -= award.points
        starts.append(tuple(max(0, min(score, GAME - 1)) for score in scores))
    if game.winner is not None and isinstance(game.last_entry, SetPeg):
        # A peg that was set to end the game says nothing of where its deal began.
        starts[-1] = tuple(pegs.score for pegs in game.deal.start)
    return starts


def runs_on(deal: Deal) -> bool:
    """Return whether this looks like several deals, kept by points with nothing to part them."""
    return deal.has_plain_points and sum(award.points for award in deal.awards) > _BIG_DEAL


def present_chance_lines(game: State) -> list[Line]:
    """Return what the table says of each side's chance, as the present deal started."""
    if not is_covered(game.rules):
        return [line(f"The chance of winning is known only for {COVERED}.")]
    if game.winner is not None:
        return [line(f"The game is over: {game.rules.side_name(game.winner)} won.")]
    deal, names, lines = game.deal, game.rules.players, []
    if not runs_on(deal):
        lines.append(line(f"At the start of deal {deal.number}, {names[deal.dealer]}'s crib:"))
        lines.append(_both_chances(names, deal.dealer, starting_scores(game)[-1]))
    if deal.has_plain_points:
        # Points alone don't say where a deal ends, or whose the next one is.
        for dealer, name in enumerate(names):
            lines.append(line(f"If {name} deals now:"))
            lines.append(_both_chances(names, dealer, game.scores))
    return lines


def _both_chances(names: tuple[str, ...], dealer: int, scores: tuple[int, ...]) -> Line:
    sides = (
        f"{name} {percent(chance_of(seat, dealer, scores))} (on {scores[seat]})"
        for seat, name in enumerate(names)
    )
    return line("  ", ", ".join(sides), style="strong")
