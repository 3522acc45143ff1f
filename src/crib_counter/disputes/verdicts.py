"""What is known about a claim, and the likeliest reasons for a wrong one."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from crib_counter.cards import JACK, SUIT_NAMES, faces
from crib_counter.display.hand import item_name, verdict_line
from crib_counter.display.lines import BLANK, Line, indented, line
from crib_counter.display.output import DONE, WRONG_CLAIM, Report
from crib_counter.disputes.mistakes import Mistake, facts, show_mistakes
from crib_counter.disputes.play_mistakes import play_mistakes
from crib_counter.game.claims import Claim
from crib_counter.rulebook.topics import topics
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.play import Laid
from crib_counter.scoring.show import HandScore, impossible, possible_scores
from crib_counter.scoring.suits import Suiting
from crib_counter.text import in_words, listed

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


def reason_lines(claim: Claim, most: int | None = None) -> list[Line]:
    remark, reasons = remark_on(claim), likely_reasons(claim)
    texts = [remark] if remark else []
    for number, reason in enumerate(reasons[:most]):
        texts.append(f"{'Or perhaps' if number else 'Likely'}: {_reason(reason)}")
    if claim.wrong and not reasons:
        texts.append(f"No usual slip gives {claim.claimed} from these cards.")
    return [line(text) for text in texts]


def _reason(reason: Reason) -> str:
    return " ".join([f"{reason.text}.", *(mistake.fact for mistake in reason.mistakes)])


def ruling_lines(claim: Claim) -> list[Line]:
    """What happens now, for a wrong claim outside any game, and where to read the rule."""
    if not claim.wrong:
        return []
    if claim.verdict == "over":
        topic, strictly = "overpegging", f"the opponent also takes {claim.difference}"
    else:
        topic = "underpegging"
        strictly = f"the {claim.claimed} stands, and under muggins the opponent takes the rest"
    broken = [mistake.topic for reason in likely_reasons(claim)[:1] for mistake in reason.mistakes]
    sources = {each.name: each.source for each in topics().values()}
    return [
        line(f"What now: a friendly table pegs {claim.true}; in strict play {strictly}."),
        *(line(f"crib rules {name} ({sources[name]})", style="quiet") for name in [*broken, topic]),
    ]


def claim_json(claim: Claim) -> dict[str, object]:
    return {"claimed": claim.claimed, "verdict": claim.verdict, "difference": claim.difference}


def dispute_json(claim: Claim | None, explained: list[str] | None) -> dict[str, object]:
    """The keys that --claim and --explain add."""
    added: dict[str, object] = {} if explained is None else {"explain": explained}
    if claim:
        added["claim"] = claim_json(claim)
        added["claim_note"] = remark_on(claim)
        added["likely_reasons"] = [_reason(reason) for reason in likely_reasons(claim)]
    return added


def play_facts(laid: Sequence[Laid], first: int = 0) -> list[str]:
    """What only looks as if it scores, for each card from `first` on."""
    found = (facts(play_mistakes(laid[: at + 1])) for at in range(first, len(laid)))
    return list(dict.fromkeys(fact for some in found for fact in some))


def explain_lines(explained: list[str]) -> list[Line]:
    if not explained:
        return [line("Nothing else here looks as if it scores.", style="quiet")]
    return [
        line("Looks as if it scores, but doesn't:", style="strong"),
        *indented(map(line, explained)),
    ]


def dispute_hand(
    report: Report, score: HandScore, said: int | None, explain: bool, brief: bool
) -> Report:
    claim = None if said is None else Claim(score, said)
    return disputed(report, claim, facts(show_mistakes(score)) if explain else None, brief)


def disputed(
    report: Report, claim: Claim | None, explained: list[str] | None, brief: bool = False
) -> Report:
    """`brief` is for one hand of a list, whose own row stays on top."""
    verdict = [verdict_line(claim)] if claim else []
    reasons = reason_lines(claim, most=1 if brief else None) if claim else []
    notes = [] if explained is None else explain_lines(explained)
    if brief:
        lines = [*report.lines, *indented([*verdict, *reasons, *notes])]
    else:
        ruling = ruling_lines(claim) if claim else []
        parts = filter(None, (verdict, report.lines, reasons, notes, ruling))
        lines = [each for part in parts for each in (BLANK, *part)][1:]
    result = WRONG_CLAIM if claim and claim.wrong else DONE
    return Report(lines, {**report.json, **dispute_json(claim, explained)}, result)
