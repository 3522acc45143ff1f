"""What came of an entry, in the table's words."""

from crib_counter.cards import JACK
from crib_counter.game.apply import Step
from crib_counter.game.entries import Rematch
from crib_counter.game.events import Counted, Dealt, Event, Note, Pegged, Ruled, Turned, Won
from crib_counter.game.state import Count, State
from crib_counter.language.writing import write_points
from crib_counter.render.board import side_style
from crib_counter.render.disputes import reason_lines, verdict_line
from crib_counter.render.hand import hand_cards
from crib_counter.render.lines import BLANK, Line, indented, line
from crib_counter.render.result import result_lines
from crib_counter.render.scoreboard import scores_text
from crib_counter.rules import Rules
from crib_counter.scoring.calls import call_of, is_doubtful
from crib_counter.scoring.notes import nobs_note
from crib_counter.scoring.play import GoPoint, Laid
from crib_counter.scoring.spoken import spoken_count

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


def step_lines(step: Step, spaced: bool = False) -> list[Line]:
    """`spaced` leaves a blank line between deals."""
    state, rules = step.state, step.state.rules
    if isinstance(step.entry, Rematch):
        return opening_lines(state)
    lines: list[Line] = []
    anchor: int | None = None  # the line that the next points belong on
    for event in step.events:
        if isinstance(event, Pegged) and anchor is not None and step.overruled is None:
            lines[anchor] += (("", "  "), *_pegged(event, rules, named=_is_heels(event)))
            anchor = None
        else:
            anchor = len(lines) if _scores(event) else None
            lines += [BLANK] * (spaced and isinstance(event, Dealt)) + _event_lines(event, state)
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
    name = f"{rules.players[seat]} " * named
    return line(f"{name}{points:+} → {event.score}", style=side_style(rules.side_of(seat)))


def _dealt(state: State) -> Line:
    deal = state.deal
    heading = f"Deal {deal.number}: {state.whose(deal.dealer, crib=True)}."
    return line(("strong", heading), f" {scores_text(state.rules, deal.pegs_before)}.")


def _event_lines(event: Event, state: State) -> list[Line]:
    rules = state.rules
    match event:
        case Pegged():
            return [(*line(_WHY_PEGGED.get(event.award.source, "")), *_pegged(event, rules, True))]
        case Turned():
            heels = ", two for his heels" * (event.starter.rank == JACK)
            return [line(f"Starter: {event.starter.face}{heels}")]
        case Counted():
            return _count_lines(event.counted, state)
        case Ruled():
            return indented([verdict_line(event.claim), *reason_lines(event.claim, most=1)])
        case Dealt():
            return [_dealt(state)]
        case Won():
            return result_lines(state)
        case Note():
            return [line(event.text, style="alert" * event.warning)]
    return [line(call_of(event, rules.players), style="alert" * is_doubtful(event))]


def _count_lines(count: Count, state: State) -> list[Line]:
    whose, score = state.whose(count.seat, count.crib), count.score
    if score is None:
        return [line(f"{whose}: {count.points or 'nothing'}")]
    asides = [line(spoken_count(score), style="quiet")]
    if count.points == score.total:
        asides += [line(note, style="alert") for note in [nobs_note(score)] if note]
        if count is _first_possible_flush(state):
            asides.append(line(_FLUSH_REMINDER, style="quiet"))
    return [line(f"{whose}: {hand_cards(score)} = {score.total}"), *indented(asides)]


def _first_possible_flush(state: State) -> Count | None:
    """A flush is rare, so the table is reminded of the word only once a game."""
    counts = (count for deal in state.all_deals for count in deal.counts)
    unsaid = (count for count in counts if count.score and not count.score.of_kind("flush"))
    return next((count for count in unsaid if count.score and count.score.flushes_possible), None)
