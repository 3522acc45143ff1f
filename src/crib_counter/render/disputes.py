"""A verdict, its likely reason, and what only looks as if it scores."""

from collections.abc import Sequence

from crib_counter.referee.claims import Claim
from crib_counter.referee.mistakes import facts
from crib_counter.referee.play_mistakes import play_mistakes
from crib_counter.referee.topics import TOPICS
from crib_counter.render.lines import Line, indented, line
from crib_counter.scoring.play import Laid
from crib_counter.wording.claims import Reason, likely_reasons, remark_on


def verdict_line(claim: Claim) -> Line:
    if claim.verdict == "correct":
        return line(f"Correct: it is {claim.true}.", style="good")
    if claim.verdict == "depends_on_suits":
        return line(f"It depends on the suits: {claim.true} is certain.", style="strong")
    gap = f"{claim.difference} too {'many' if claim.verdict == 'over' else 'few'}"
    verdict = (
        f"{claim.verdict.capitalize()}claimed: it is {claim.true}, not {claim.claimed} ({gap})."
    )
    return line(verdict, style="alert")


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
    sources = {each.name: each.source for each in TOPICS}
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
