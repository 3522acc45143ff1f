"""What is known about a claim, and the likeliest reasons for a wrong one."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from crib_counter.cards import JACK, SUIT_NAMES, faces
from crib_counter.referee.claims import Claim
from crib_counter.referee.mistakes import Mistake
from crib_counter.referee.play_mistakes import play_mistakes
from crib_counter.referee.show_mistakes import show_mistakes
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.show import HandScore, possible_scores
from crib_counter.scoring.suits import Suiting
from crib_counter.text import in_words, listed
from crib_counter.wording.show import item_name

_MOST_REASONS = 3
# How readily each kind is overlooked. A fifteen also gains one for each of its cards.
_EASY_TO_MISS = {"nobs": 9, "flush": 8, "go": 8, "last_card": 8, "run": 2, "pair": 1}


class Reason(NamedTuple):
    """One account of a claim. The true score, less `missed`, plus `mistakes`, is the claim."""

    text: str
    missed: tuple[Item, ...] = ()
    mistakes: tuple[Mistake, ...] = ()


def remark_on(claim: Claim) -> str | None:
    """What is known, as opposed to likely."""
    score = claim.about
    if not isinstance(score, HandScore):
        return None
    if claim.verdict == "depends_on_suits":
        needs = (_suits_needed(score, way) for way in score.ways_to(claim.claimed))
        return f"{claim.claimed} is right if {', or if '.join(needs)}."
    if claim.said != claim.claimed:
        return "Nineteen is taken to mean 0."
    possible = possible_scores(len(score.hand), score.crib)
    return None if claim.claimed in possible else impossible(claim.claimed, max(possible))


def impossible(points: int, best: int) -> str:
    return f"{points} is impossible: no hand scores {f'over {best}' if points > best else 'it'}."


def likely_reasons(claim: Claim) -> list[Reason]:
    about = claim.about
    if claim.verdict == "under":
        items = about.items if isinstance(about, HandScore) else about[-1].items
        return list(islice(_missed(items, claim.difference), _MOST_REASONS))
    if claim.verdict == "over":
        mistakes = show_mistakes(about) if isinstance(about, HandScore) else play_mistakes(about)
        return list(islice(_mistaken(mistakes, claim.difference), _MOST_REASONS - 1))
    return []


def _missed(items: Sequence[Item], short: int) -> Iterator[Reason]:
    """The fewest combinations that add up to the shortfall, the most easily missed first."""

    def ease(item: Item) -> int:
        return _EASY_TO_MISS.get(item.kind, len(item.cards))

    for size in range(1, len(items) + 1):
        sets = [some for some in combinations(items, size) if points_of(some) == short]
        sets.sort(key=lambda some: -sum(map(ease, some)))
        by_text = {f"{listed(map(_named, some))} missed": some for some in sets}
        if by_text:
            # Among many missed at once, one set is as good a guess as another.
            for text, some in islice(by_text.items(), None if size == 1 else 1):
                yield Reason(text, missed=some)
            return
    for item in items:
        if (
            item.kind in ("run", "flush")
            and short == 1
            and len(item.cards) > 3 + (item.kind != "run")
        ):
            part = Item(item.kind, item.cards[-1:], short)
            yield Reason(f"{_named(item)} counted one card short", missed=(part,))
            return


def _named(item: Item) -> str:
    if item.kind in ("go", "last_card", "thirty_one"):
        return item_name(item)
    return f"{item_name(item)} ({faces(item.cards)})"


def _mistaken(mistakes: list[Mistake], excess: int) -> Iterator[Reason]:
    """One mistake that gives the excess exactly; failing that, two on different subjects."""
    sets: list[tuple[Mistake, ...]] = [(each,) for each in mistakes if each.extra == excess]
    sets = sets or [
        (a, b)
        for a, b in combinations(mistakes, 2)
        if a.extra + b.extra == excess and a.tempting and _independent(a, b)
    ]
    for text, some in {" and ".join(each.belief for each in some): some for some in sets}.items():
        yield Reason(text, mistakes=some)


def _independent(a: Mistake, b: Mistake) -> bool:
    both_recount_runs = "run" in a.topic and "run" in b.topic
    return a.topic != b.topic and a.fact != b.fact and not both_recount_runs


def _suits_needed(score: HandScore, way: Suiting) -> str:
    flush, nobs = way
    needs = []
    if flush > score.points_for("flush"):
        known = [card.suit for card in score.cards[:flush] if card.suit]
        suit = SUIT_NAMES[known[0]] if known else "one suit"
        whole = flush > len(score.hand)
        needs.append(f"all {in_words(flush)} {'cards' if whole else 'in the hand'} are {suit}")
    if nobs > score.points_for("nobs") and score.starter:
        jacks = [card for card in score.hand if card.rank == JACK]
        if score.starter.suit:
            needs.append(f"the jack is in {SUIT_NAMES[score.starter.suit]}, like the starter")
        elif all(jack.suit for jack in jacks):
            suits = listed((SUIT_NAMES[jack.suit or ""] for jack in jacks), "or")
            needs.append(f"the starter is in {suits}, for nobs")
        else:
            needs.append("the jack is of the starter's suit")
    return " and ".join(needs)
