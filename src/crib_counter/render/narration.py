"""What came of an entry, in the table's words."""

from itertools import chain, dropwhile, islice

from crib_counter.cards import JACK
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
from crib_counter.game.state import Count, State
from crib_counter.record.grammar import write_points
from crib_counter.render.board import side_style
from crib_counter.render.disputes import reason_lines, verdict_line
from crib_counter.render.hand import hand_cards
from crib_counter.render.lines import BLANK, Line, indented, line
from crib_counter.render.outcome import result_lines
from crib_counter.rules import Rules
from crib_counter.scoring.play import Go, GoPoint, Laid
from crib_counter.wording.game import redeal_text, remark_text, scores_text, set_text, whose
from crib_counter.wording.play import call_of, is_doubtful
from crib_counter.wording.show import nobs_note, spoken_count

_FLUSH_REMINDER = 'All one suit? Undo, and count it with the word "flush".'
_WHY_PEGGED = {
    "muggins": "Muggins: ",
    "overclaim": "For the overclaim: ",
    "false_game": "For a false claim of game: ",
}


def opening_lines(state: State) -> list[Line]:
    """The start of a game: who plays, and under what rules."""
    rules = state.rules
    sides = " v ".join(map(rules.side_name, rules.sides))
    lines = [line(f"{sides}: {', '.join(rules.terms)}.", style="strong")]
    if rules.variant.opening:
        pone = rules.players[state.deal.play.turn]
        lines.append(line(f"{pone} takes {rules.variant.opening} to start."))
    return [*lines, _dealt(state)]


def step_lines(step: Step, live: bool = True, by_keys: bool = False) -> list[Line]:
    """A `live` table is told what to type about a slip. A replay has a gap between deals."""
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
    if step.overruled is None:
        return []
    players = step.state.rules.players
    kept, found = write_points(step.points, players), write_points(step.overruled, players)
    text = (
        f"The record and the cards disagree: it has {kept}, they give {found}. The record stands."
    )
    return [line(text, style="alert")]


def _scores(event: Event) -> bool:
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
            return [line(set_text(event, rules))]
        case Redealt():
            return [line(redeal_text(event, state)), _dealt(state)]
        case Rematched():
            return opening_lines(state)
        case Remark():
            fact, mend = remark_text(event, state)
            return [
                line(f"{fact} {mend}" if mend and live else fact, style="alert" if mend else "")
            ]
        case DealerSet():
            return [line(f"It is {whose(state, event.seat, crib=True)}.", style="strong")]
        case WinnerSet() | Played() | SuitNamed() | FirstHand():
            return []
    aside = "quiet" if isinstance(event, Go) and event.implied else ""
    return [line(call_of(event, rules.players), style="alert" if is_doubtful(event) else aside)]


def _count_lines(count: Count, state: State, name_suit_words: bool) -> list[Line]:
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
    """A flush is rare, so the table is reminded of the word only once a game."""

    def unsaid(each: Count) -> bool:
        return bool(each.score and each.score.flushes_possible and not each.score.of_kind("flush"))

    deals = chain([state.deal], reversed(state.deals))
    newest_first = (each for deal in deals for each in reversed(deal.counts))
    earlier = islice(dropwhile(lambda each: each is not count, newest_first), 1, None)
    return unsaid(count) and not any(map(unsaid, earlier))
