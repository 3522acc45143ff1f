"""Why one card or throw is better than another, in a player's terms."""

from collections.abc import Set
from typing import TYPE_CHECKING

from crib_counter.cards import KING, TEN, Card
from crib_counter.scoring.items import Item, points_of
from crib_counter.text import listed, sentence
from crib_counter.wording.show import item_name

if TYPE_CHECKING:
    from crib_counter.coach.discards import Option
    from crib_counter.coach.lays import LayOption, Trap

_TEN_CARDS = set(range(TEN, KING + 1))
_TELLING = 0.2  # a difference in points that is worth giving as the reason


def percent(chance: float) -> str:
    """An estimate is never shown as a certainty."""
    whole = round(100 * round(chance, 3))
    return "under 1%" if whole < 1 else "over 99%" if whole > 99 else f"{whole}%"


def signed(points: float, places: int) -> str:
    return f"{points:+z.{places}f}"


def behind_best(gap: float) -> str:
    return "best" if gap < 1e-9 else f"{gap:.2f}"


def lay_reason(option: "LayOption") -> str:
    """What the card scores, risks and sets up."""
    facts = [f"makes {_scores(option.items)}"] if option.items else []
    if option.threats:
        facts.append(f"risks {_threats(option)} ({percent(option.risk)})")
    else:
        facts.append("offers no score in reply")
    if option.go > 1 / 2:
        facts.append("should win the go")
    reason = sentence(f"it {listed(facts)}")
    return f"{reason} {sentence(_set_up(option.trap))}" if option.trap else reason


def why_lay(better: "LayOption", made: "LayOption") -> str:
    """The largest thing that sets the better card apart at once, or else what it leads to."""
    gains = {
        "points": better.points - made.points,
        "risk": made.back - better.back,
        "go": better.go - made.go,
    }
    match max(gains, key=gains.__getitem__) if max(gains.values()) > _TELLING else None:
        case "points":
            return f"it makes {_scores(better.items)}"
        case "risk":
            return f"the {made.card.face} risked {_threats(made)} ({percent(made.risk)})"
        case "go":
            return "it is likelier to draw a go"
    if better.trap and better.trap != made.trap:
        return _set_up(better.trap)
    return f"the {made.card.face} does more later in the play"


def why_throw(better: "Option", made: "Option", dealer: bool) -> str:
    crib = "own crib" if dealer else "opponent's crib"
    hand, thrown = signed(better.hand - made.hand, 1), signed(better.crib - made.crib, 1)
    return f"{hand} in hand, {thrown} in {crib}"


def _scores(items: tuple[Item, ...]) -> str:
    return f"{listed(map(item_name, items))} for {points_of(items)}"


def _set_up(trap: "Trap") -> str:
    return f"after {_any_of(trap.replies)}, the {trap.answer.face} makes {_scores(trap.items)}"


def _threats(option: "LayOption") -> str:
    """Like "6 from a 5, or 2 from a 9 or ten-card"."""
    groups = []
    for points in sorted(set(option.threats.values()), reverse=True):
        ranks = {rank for rank, worth in option.threats.items() if worth == points}
        groups.append(f"{points} from {_any_of(ranks)}")
    return ", or ".join(groups)


def _any_of(ranks: Set[int]) -> str:
    tens = ["ten-card"] if ranks >= _TEN_CARDS else []
    names = [Card(rank).face for rank in sorted(ranks - _TEN_CARDS if tens else ranks)] + tens
    return f"{'an' if names[0] in ('A', '8') else 'a'} {listed(names, 'or')}"
