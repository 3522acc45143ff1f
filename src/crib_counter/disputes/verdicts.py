"""Ruling on a claim: what is known about it, and the likeliest reasons for a wrong one."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from crib_counter.cards import JACK, SUIT_NAMES, faces
from crib_counter.display.hand import how_far_out, item_name, verdict_line
from crib_counter.display.lines import Line, indented, line, paragraphs
from crib_counter.display.output import DONE, WRONG_CLAIM, Report
from crib_counter.disputes.mistakes import Mistake, facts, play_mistakes, show_mistakes
from crib_counter.game.claims import Claim
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.play import Laid
from crib_counter.scoring.show import HandScore, impossible, possible_scores
from crib_counter.scoring.suits import Suiting
from crib_counter.text import in_words, listed

_MOST_REASONS = 3
_RUN_TOPICS = {"runs", "double run"}  # two mistakes about runs would recount the same cards
# How readily each kind of combination is overlooked. For a fifteen it is the number of its cards.
_EASY_TO_MISS = {"nobs": 9, "flush": 8, "go": 8, "last_card": 8, "run": 2, "pair": 1}


class Reason(NamedTuple):
    """One account of a claim. The true score, less `missed`, plus `mistakes`, is the claim."""

    text: str
    missed: tuple[Item, ...] = ()
    mistakes: tuple[Mistake, ...] = ()

    def __str__(self) -> str:
        return " ".join([f"{self.text}.", *(mistake.fact for mistake in self.mistakes)])


def _known_about(claim: Claim) -> str | None:
    """Return anything that is certain about a hand's claim, such as that no hand scores it."""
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
    """Return the likeliest ways in which a player came to a wrong claim."""
    about = claim.about
    if claim.verdict == "under":
        items = about.items if isinstance(about, HandScore) else about[-1].items
        return list(islice(_missed(items, claim.difference), _MOST_REASONS))
    if claim.verdict == "over":
        mistakes = show_mistakes(about) if isinstance(about, HandScore) else play_mistakes(about)
        return _mistaken(mistakes, claim.difference)[: _MOST_REASONS - 1]
    return []


def _missed(items: Sequence[Item], short: int) -> Iterator[Reason]:
    """Yield the fewest combinations that add up to the shortfall, the most easily missed first."""
    for size in range(1, len(items) + 1):
        sets = [some for some in combinations(items, size) if points_of(some) == short]
        sets.sort(key=lambda some: -sum(_EASY_TO_MISS.get(i.kind, len(i.cards)) for i in some))
        by_text = {f"{listed(map(item_with_cards, some))} missed": some for some in sets}
        if by_text:
            # Among many missed at once, one set is as good a guess as another.
            for text, some in islice(by_text.items(), None if size == 1 else 1):
                yield Reason(text, missed=some)
            return
    for item in items:
        if short == 1 and (item.kind, len(item.cards)) in (("run", 4), ("run", 5), ("flush", 5)):
            part = Item(item.kind, item.cards[-1:], short)
            yield Reason(f"{item_with_cards(item)} counted one card short", missed=(part,))
            return


def item_with_cards(item: Item) -> str:
    """Return a combination's name, and its cards if they matter: "a pair (7 7)"."""
    if item.kind in ("go", "last_card", "thirty_one"):
        return item_name(item)
    return f"{item_name(item)} ({faces(item.cards)})"


def _mistaken(mistakes: list[Mistake], excess: int) -> list[Reason]:
    """Return each mistake that gives the excess exactly, or failing that each pair that does."""
    sets: list[tuple[Mistake, ...]] = [(each,) for each in mistakes if each.extra == excess]
    if not sets:
        for a, b in combinations(mistakes, 2):
            related = a.topic == b.topic or a.fact == b.fact or {a.topic, b.topic} == _RUN_TOPICS
            if a.extra + b.extra == excess and a.tempting and not related:
                sets.append((a, b))
    by_text = {" and ".join(each.belief for each in some): some for some in sets}
    return [Reason(text, mistakes=some) for text, some in by_text.items()]


def _suits_needed(score: HandScore, way: Suiting) -> str:
    """Return what the unknown suits would have to be, for the hand to have this flush and nobs."""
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
    """Return what is known about a claim, and then up to `most` reasons for a wrong one."""
    known, reasons = _known_about(claim), likely_reasons(claim)
    lines = [line(known)] if known else []
    for number, reason in enumerate(reasons[:most]):
        lines.append(line(f"{'Or perhaps' if number else 'Likely'}: {reason}"))
    if claim.wrong and not reasons:
        lines.append(line(f"No usual slip gives {claim.claimed} from these cards."))
    return lines


def _ruling_lines(claim: Claim) -> list[Line]:
    """Return what happens after a wrong claim outside any game, and the names of its rules."""
    if claim.verdict == "over":
        topic, strictly = "overpegging", f"the opponent also takes {claim.difference}"
    else:
        topic = "underpegging"
        strictly = (
            f"the {claim.claimed} stands, and if muggins was agreed the opponent takes the rest"
        )
    broken = [mistake.topic for reason in likely_reasons(claim)[:1] for mistake in reason.mistakes]
    rules = listed(f"crib rules {name}" for name in [*broken, topic])
    now = line(f"What now: a friendly table pegs {claim.true}; in strict play {strictly}.")
    return [now, line(f"For the rule, see {rules}.", style="quiet")]


def who_is_right(claims: Sequence[Claim]) -> list[Line]:
    """Return the line that opens a ruling on any number of claims about the same cards."""
    if len(claims) < 2:
        return [verdict_line(claim) for claim in claims]
    true, everyone = claims[0].true, "Both" if len(claims) == 2 else "All"
    if all(claim.wrong for claim in claims):
        return [line(f"{everyone} are wrong: it is {true}.", style="alert")]
    if all(claim.verdict == "correct" for claim in claims):
        return [line(f"{everyone} are right: it is {true}.", style="good")]
    right = "is right"
    if any(claim.verdict == "depends_on_suits" for claim in claims):
        right = "is right if the suits add nothing"
    verdicts = {"correct": right, "depends_on_suits": "depends on the suits"}
    said = sorted(claims, key=lambda claim: claim.wrong)
    each = listed(f"{claim.said} {verdicts.get(claim.verdict, 'is wrong')}" for claim in said)
    return [line(f"{each}.", style="strong")]


def reasons_for(claims: Sequence[Claim]) -> list[Line]:
    """Return the likely mistakes behind each claim. Among several, each is headed by its number."""
    if len(claims) < 2:
        return [each for claim in claims for each in reason_lines(claim)]
    lines = []
    for claim in claims:
        if claim.wrong:
            lines.append(line(f"{claim.said} is {how_far_out(claim)}:"))
        elif claim.verdict == "depends_on_suits":
            lines.append(line(f"{claim.said}:"))
        else:
            continue
        lines += indented(reason_lines(claim))
    return lines


def claim_json(claim: Claim) -> dict[str, object]:
    return {key: getattr(claim, key) for key in ("claimed", "verdict", "difference")}


def play_facts(laid: Sequence[Laid], first: int = 0) -> list[str]:
    """Return what only looks as if it scores, for each card of the play from `first` on."""
    return facts(each for at in range(first, len(laid)) for each in play_mistakes(laid[: at + 1]))


def explain_lines(explained: list[str]) -> list[Line]:
    if not explained:
        return [line("Nothing else here looks as if it scores.", style="quiet")]
    heading = line("Looks as if it scores, but doesn't:", style="strong")
    return [heading, *indented(map(line, explained))]


def disputed(
    report: Report,
    about: HandScore | Sequence[Laid],
    said: Sequence[int],
    explain: bool,
    brief: bool = False,
) -> Report:
    """Return the report on a hand or play, with what --claim and --explain add to it.

    `brief` is for one hand of a list, whose own row stays on top.
    """
    claims, notes = [Claim(about, each) for each in said], []
    json = report.json | {"claim": None, "claims": list(map(claim_json, claims))}
    if explain:
        false = facts(show_mistakes(about)) if isinstance(about, HandScore) else play_facts(about)
        notes, json["explain"] = explain_lines(false), false
    if claims:
        last = claims[-1]
        json |= {"claim": claim_json(last), "claim_note": _known_about(last)}
        json["likely_reasons"] = list(map(str, likely_reasons(last)))
    wrong, verdict = [claim for claim in claims if claim.wrong], who_is_right(claims)
    status = WRONG_CLAIM if wrong else DONE
    if brief:
        reasons = [each for claim in claims for each in reason_lines(claim, most=1)]
        return Report([*report.lines, *indented([*verdict, *reasons, *notes])], json, status)
    ruling = _ruling_lines(wrong[0]) if len(claims) == len(wrong) == 1 else []
    return Report(
        paragraphs(verdict, report.lines, reasons_for(claims), notes, ruling), json, status
    )
