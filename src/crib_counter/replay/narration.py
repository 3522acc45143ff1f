"""What came of an entry, told in the players' words, at the table and in a replay."""

from crib_counter.cards import JACK
from crib_counter.display.board import side_style
from crib_counter.display.calls import call_of, is_doubtful
from crib_counter.display.hand import hand_cards, nobs_note, spoken_count, verdict_line
from crib_counter.display.lines import BLANK, Line, indented, line
from crib_counter.display.standing import result_lines, scores_text
from crib_counter.disputes.verdicts import reason_lines
from crib_counter.game.apply import Step
from crib_counter.game.events import (
    Counted,
    DealerSet,
    Dealt,
    Event,
    FirstHand,
    Pegged,
    PegSet,
    Played,
    Redealt,
    Remark,
    Rematched,
    Ruled,
    SuitNamed,
    Turned,
    WinnerSet,
    Won,
)
from crib_counter.game.state import Count, State, whose
from crib_counter.record.grammar import write_points
from crib_counter.rules import Rules
from crib_counter.scoring.play import Go, GoPoint, Laid

_FLUSH_REMINDER = 'All one suit? Undo, and count it with the word "flush".'
_WHY_PEGGED = {
    "muggins": "Muggins: ",
    "overclaim": "For the overclaim: ",
    "false_game": "For a false claim of game: ",
}


def opening_lines(state: State) -> list[Line]:
    """Return the start of a game: who plays, under what rules, and who deals."""
    rules = state.rules
    sides = " v ".join(map(rules.side_name, rules.sides))
    lines = [line(f"{sides}: {', '.join(rules.terms)}.", style="strong")]
    if rules.variant.opening:
        pone = rules.players[state.deal.play.turn]
        lines.append(line(f"{pone} takes {rules.variant.opening} to start."))
    return [*lines, _dealt(state)]


def step_lines(step: Step, live: bool = True, by_keys: bool = False) -> list[Line]:
    """Return what happened in one step.

    A `live` table is also told what to type about a likely slip. A replay has a gap between deals.
    """
    state, rules = step.state, step.state.rules
    lines: list[Line] = []
    anchor: int | None = None  # the line that the next points belong on
    for event in step.events:
        if isinstance(event, Pegged) and anchor is not None and step.overruled is None:
            lines[anchor] += (("", "  "), *_pegged(event, rules, named=_is_heels(event)))
            anchor = None
            continue
        anchor = len(lines) if _scores(event) else None
        if isinstance(event, Dealt) and not live:
            lines.append(BLANK)
        lines += _event_lines(event, state, live, by_keys)
    return [*lines, *disagreement_lines(step)]


def disagreement_lines(step: Step) -> list[Line]:
    """Return a warning if a saved game's points for this step aren't what its cards come to."""
    if step.overruled is None:
        return []
    players = step.state.rules.players
    kept, found = write_points(step.points, players), write_points(step.overruled, players)
    text = (
        f"The record and the cards disagree: it has {kept}, they give {found}. The record stands."
    )
    return [line(text, style="alert")]


def _scores(event: Event) -> bool:
    """Return whether the points that follow this event are told on the same line."""
    if isinstance(event, Laid):
        return event.points > 0
    return isinstance(event, GoPoint | Turned | Counted)


def _is_heels(event: Pegged) -> bool:
    return event.award.source == "heels"


def _pegged(event: Pegged, rules: Rules, named: bool) -> Line:
    seat, points, _ = event.award
    name = f"{rules.players[seat]} " if named else ""
    return line(f"{name}{points:+} → {event.score}", style=side_style(rules.side_of(seat)))


def _dealt(state: State) -> Line:
    deal = state.deal
    heading = f"Deal {deal.number}: {whose(state, deal.dealer, crib=True)}."
    return line(("strong", heading), f" {scores_text(state.rules, deal.redeal_to)}.")


def _event_lines(event: Event, state: State, live: bool, by_keys: bool) -> list[Line]:
    rules = state.rules
    match event:
        case Pegged():
            return [(*line(_WHY_PEGGED.get(event.award.source, "")), *_pegged(event, rules, True))]
        case Turned():
            heels = ", two for his heels" if event.starter.rank == JACK else ""
            return [line(f"Starter: {event.starter.face}{heels}")]
        case Counted():
            return _count_lines(event.counted, state, name_suit_words=live and not by_keys)
        case Ruled():
            return indented([verdict_line(event.claim), *reason_lines(event.claim, most=1)])
        case Dealt():
            return [_dealt(state)]
        case Won():
            return result_lines(state)
        case PegSet():
            return [line(_set_text(event, rules))]
        case Redealt():
            return [line(_redeal_text(event, state)), _dealt(state)]
        case Rematched():
            return opening_lines(state)
        case Remark(fact, mend):
            said = f"{fact} {mend}" if mend and live else fact
            return [line(said, style="alert" if mend else "")]
        case DealerSet():
            return [line(f"It is {whose(state, event.seat, crib=True)}.", style="strong")]
        case WinnerSet() | Played() | SuitNamed() | FirstHand():
            return []
    aside = "quiet" if isinstance(event, Go) and event.implied else ""
    return [line(call_of(event, rules.players), style="alert" if is_doubtful(event) else aside)]


def _count_lines(count: Count, state: State, name_suit_words: bool) -> list[Line]:
    """Return a counted hand. With `name_suit_words`, say when "nobs" or "flush" might add."""
    name, score = whose(state, count.seat, count.crib), count.score
    if score is None:
        return [line(f"{name}: {count.points or 'nothing'}")]
    asides = [line(spoken_count(score), style="quiet")]
    if name_suit_words and count.points == score.total:
        asides += [line(note, style="alert") for note in [nobs_note(score)] if note]
        if _is_first_possible_flush(count, state):
            asides.append(line(_FLUSH_REMINDER, style="quiet"))
    return [line(f"{name}: {hand_cards(score)} = {score.total}"), *indented(asides)]


def _is_first_possible_flush(count: Count, state: State) -> bool:
    """Return whether this is the game's first possible flush, the only one that gets a reminder."""

    def unsaid(each: Count) -> bool:
        return bool(each.score and each.score.flushes_possible and not each.score.of_kind("flush"))

    if not unsaid(count):
        return False
    counts = (each for deal in state.all_deals for each in deal.counts)
    return next(filter(unsaid, counts)) is count


def _set_text(event: PegSet, rules: Rules) -> str:
    return f"{rules.side_name(event.side)}: set from {event.was} to {event.hole}."


def _redeal_text(event: Redealt, state: State) -> str:
    changes = [
        f"{state.rules.side_name(side)} from {was.score} to {now.score}"
        for side, (was, now) in enumerate(zip(event.was, state.pegs, strict=True))
        if was.score != now.score
    ]
    return f"Redeal: {', '.join(changes) or 'no points to take back'}."
