"""Why one card is the best to lay, or would have been better, in sentences."""

from collections import defaultdict
from collections.abc import Sequence, Set
from functools import partial

from crib_counter.cards import TEN, VALUES, Card
from crib_counter.coach.board_words import aim, board_reason
from crib_counter.coach.chances import Score, percent
from crib_counter.coach.lay_options import LayOption, LayRater, Trap
from crib_counter.coach.order import SURE, Race, is_last_street
from crib_counter.coach.search import NO_PILE
from crib_counter.display.hand import item_name
from crib_counter.rules import SKUNKS
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.play import Play
from crib_counter.text import listed, sentence

_TEN_CARDS = {rank for rank, value in enumerate(VALUES) if value == TEN}
_TELLING = 0.2  # a difference in points that is worth giving as the reason


def lay_reasons(options: Sequence[LayOption], rater: LayRater, score: Score | None) -> list[str]:
    """Return what each card does. Given the score, the first has what decided for it instead."""
    may_end = score is not None and is_last_street(score)
    reasons = [_what_it_does(each, may_end) for each in options]
    by_rank: dict[int, LayOption] = {}
    for each in options:
        by_rank.setdefault(each.card.rank, each)
    if score and len(by_rank) > 1 and not options[0].out:
        one_of_each, cause = list(by_rank.values()), partial(_cause, rater)
        reasons[0] = board_reason(one_of_each, _name, cause, facts=reasons[0])
    return reasons


def _name(option: LayOption) -> str:
    return f"the {option.card.face}"


def _what_it_does(option: LayOption, may_end: bool) -> str:
    """Say what a card scores and risks and, unless the game may end first, what it sets up."""
    if option.out:
        return f"It makes {_scores(option.items)}, which wins the game."
    facts = [f"makes {_scores(option.items)}"] if option.items else []
    if option.threats:
        facts.append(f"risks {_threats(option)} ({percent(option.risk)})")
    else:
        facts.append("offers no score in reply")
    if option.go > 1 / 2:
        facts.append("should win the go")
    reason = sentence(f"it {listed(facts)}")
    return f"{reason} {_follow_up(option.trap)}" if option.trap and not may_end else reason


def _cause(rater: LayRater, best: LayOption, rival: LayOption, race: Race) -> str:
    """Say what puts the best card ahead of its rival in a race, or nothing if it isn't plain."""
    still_needed = race.needs[0] - best.laid.points
    if still_needed <= 0:
        return f"It makes {_scores(best.items)}, which is enough."
    match rater.edge(best, rival, race):
        case "points":
            return f"It makes {_scores(best.items)}."
        case "risk":
            return f"It is less likely than the {rival.card.face} to let them score in reply."
    # One line of play can explain a better chance, but not a sure one.
    if best.trap and points_of(best.trap.items) >= still_needed and best.chances[race] != SURE:
        return _follow_up(best.trap)
    return ""


def _follow_up(trap: Trap) -> str:
    then = f"your {trap.answer.face} makes {_scores(trap.items)}"
    return f"If they answer with {_any_of(trap.replies)}, {then}."


def why_more_points(better: LayOption, made: LayOption, play: Play) -> str:
    """Say what most sets a card apart from the one that was laid, which netted less."""
    # A go can't be drawn from a player who has said it already, and isn't as good as thirty-one.
    go_matters = play.can_lay(1 - play.turn) and made.laid.pile != NO_PILE
    by_points = better.laid.points - made.laid.points
    by_risk = made.back - better.back if made.risk > better.risk else 0
    by_go = better.go - made.go if go_matters else 0
    most, the_better = max(by_points, by_risk, by_go), f"The {better.card.face}"
    if most <= _TELLING:
        more = f"{better.net - made.net:.1f} more"
        return f"{the_better} would have netted {more} by the end of the play."
    if most == by_points:
        return f"{the_better} would have made {_scores(better.items)}."
    if most == by_risk:
        return f"{the_better} was safer. {_what_would_score(made)}"
    return f"{the_better} was likelier to win the go."


def why_more_chance(better: LayOption, made: LayOption, race: Race, rater: LayRater) -> str:
    """Say what sets a card apart from the one that was laid, which had less chance in a race."""
    the_better = f"The {better.card.face}"
    if better.out:
        return f"{the_better} would have won the game, with {_scores(better.items)}."
    if better.laid.points >= race.needs[0]:
        skunk = SKUNKS[race.skunk]
        return f"{the_better} would have escaped the {skunk}, with {_scores(better.items)}."
    said = f"{the_better} was {'sure' if better.chances[race] == SURE else 'likelier'}"
    match rater.edge(better, made, race):
        case "points":
            return f"{said} to {aim(race)}. It would have made {_scores(better.items)}."
        case "risk":
            return f"{said} to {aim(race)}. {_what_would_score(made)}"
    return f"{said} to {aim(race)}."


def _what_would_score(made: LayOption) -> str:
    return f"After the {made.card.face}, {_any_of(made.threats.keys())} would have scored."


def _scores(items: tuple[Item, ...]) -> str:
    return f"{listed(map(item_name, items))} for {points_of(items)}"


def _threats(option: LayOption) -> str:
    """Return the scoring replies as a phrase, such as "6 from a 5, or 2 from a 9 or ten-card"."""
    groups: defaultdict[int, set[int]] = defaultdict(set)
    for rank, points in option.threats.items():
        groups[points].add(rank)
    return ", or ".join(f"{n} from {_any_of(groups[n])}" for n in sorted(groups, reverse=True))


def _any_of(ranks: Set[int]) -> str:
    """Return the ranks as a phrase, such as "an 8, 9 or ten-card"."""
    if ranks >= _TEN_CARDS:
        names = [*(Card(rank).face for rank in sorted(ranks - _TEN_CARDS)), "ten-card"]
    else:
        names = [Card(rank).face for rank in sorted(ranks)]
    return f"{'an' if names[0] in ('A', '8') else 'a'} {listed(names, 'or')}"
