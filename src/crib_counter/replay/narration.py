"""What came of an entry, told in the players' words, at the table and in a replay and for "why"."""

from collections.abc import Iterable

from crib_counter.cards import JACK, faces
from crib_counter.display import hand
from crib_counter.display.board import side_style
from crib_counter.display.calls import call_of, is_doubtful
from crib_counter.display.lines import BLANK, Line, indented, line, paragraphs
from crib_counter.display.standing import peg_moves, result_lines, scores_text
from crib_counter.disputes.mistakes import facts, show_mistakes
from crib_counter.disputes.verdicts import explain_lines, play_facts, reason_lines
from crib_counter.game import events
from crib_counter.game.apply import Step
from crib_counter.game.doubts import Standing, standing_of
from crib_counter.game.entries import WORKED_OUT
from crib_counter.game.history import History
from crib_counter.game.state import Count, State, whose
from crib_counter.record.grammar import write_points
from crib_counter.replay.doubtful_play import cards_surely_laid, certain_call
from crib_counter.replay.log import logged
from crib_counter.rules import Rules, opponent_of
from crib_counter.scoring.items import Item
from crib_counter.scoring.play import Go, GoPoint, Laid, PlayEvent, Renege
from crib_counter.text import counted

_FLUSH_REMINDER = 'All one suit? Undo, and count it with the word "flush".'
_MENDS: dict[events.Worry, str] = {
    "typed twice": 'If it was typed twice, type "undo".',
    "nineteen": 'If that was a hand of nothing, type "undo".',
    "meant as a count": 'If they were for it, type "undo".',
    "crib left out": 'If its points aren\'t pegged, type "undo".',
    "hand left out": "Peg it, if it isn't pegged.",
    "play left out": "Peg the rest, and its last card, as points.",
    "unchecked": 'To check it, type "undo" and the cut.',
}
PENALTY_NAMES = {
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
        if isinstance(event, events.Pegged) and anchor is not None and step.overruled is None:
            named = event.award.source == "heels"
            lines[anchor] += (("", "  "), *_pegged(event, rules, named))
            anchor = None
            continue
        anchor = len(lines) if _scores(event) else None
        if isinstance(event, events.Dealt) and not live:
            lines.append(BLANK)
        lines += _event_lines(event, state, live, by_keys)
    return [*lines, *disagreement_lines(step)]


def doubt_lines(history: History, style: str = "alert") -> list[Line]:
    """Return a line on the first card whose player is still in doubt, if there is one."""
    if not (places := standing_of(history).doubtful_places):
        return []
    card = history.state.deal.play.laid[places[0]].card.face
    return [
        line(f"It isn't yet known who laid the {card}, so some points are in doubt.", style=style)
    ]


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


def _scores(event: events.Event) -> bool:
    """Return whether the points that follow this event are told on the same line."""
    if isinstance(event, Laid):
        return event.points > 0
    return isinstance(event, GoPoint | events.Turned | events.Counted)


def _pegged(event: events.Pegged, rules: Rules, named: bool) -> Line:
    seat, points, _ = event.award
    name = f"{rules.players[seat]} " if named else ""
    return line(f"{name}{points:+} → {event.score}", style=side_style(rules.side_of(seat)))


def _dealt(state: State) -> Line:
    deal = state.deal
    heading = f"Deal {deal.number}: {whose(state, deal.dealer, crib=True)}."
    return line(("strong", heading), f" {scores_text(state.rules, deal.redeal_to)}.")


def _event_lines(event: events.Event, state: State, live: bool, by_keys: bool) -> list[Line]:
    """Return the words for one event. `state` is the one that its step ends in."""
    if isinstance(event, PlayEvent):
        return [_play_line(event, state.rules, live)]
    match event:
        case events.Pegged():
            name = line(PENALTY_NAMES.get(event.award.source, ""))
            return [name + _pegged(event, state.rules, named=True)]
        case events.Turned():
            heels = ", two for his heels" if event.starter.rank == JACK else ""
            return [line(f"Starter: {event.starter.face}{heels}")]
        case events.Counted():
            return _count_lines(event.counted, state, name_suit_words=live and not by_keys)
        case events.Ruled():
            return indented([hand.verdict_line(event.claim), *reason_lines(event.claim, most=1)])
        case events.Remark():
            return [_remark_line(event, live)]
    return _course_lines(event, state)


def _course_lines(event: events.Event, state: State) -> list[Line]:
    """Return the words for a turn in the game's course, such as a new deal or a win."""
    rules = state.rules
    match event:
        case events.Dealt():
            return [_dealt(state)]
        case events.Won():
            return result_lines(state)
        case events.PegSet(side, was, hole):
            return [line(f"{rules.side_name(side)}: set from {was} to {hole}.")]
        case events.Redealt(before):
            moves = peg_moves(rules, before, state.pegs) or "no points to take back"
            return [line(f"Redeal: {moves}."), _dealt(state)]
        case events.Rematched():
            return opening_lines(state)
        case events.Skipped():
            return [line("The rest of the play is skipped.")]
        case events.DealerSet():
            return [line(f"It is {whose(state, event.seat, crib=True)}.", style="strong")]
    return []  # the other events only move the state


def _remark_line(remark: events.Remark, live: bool) -> Line:
    """Return a remark. At a table that is still playing, a warning says what to do about it."""
    if remark.worry is None:
        return line(remark.fact)
    return line(f"{remark.fact} {_MENDS[remark.worry]}" if live else remark.fact, style="alert")


def _play_line(event: PlayEvent, rules: Rules, live: bool) -> Line:
    if isinstance(event, Renege) and live:
        name, go = rules.players[event.go.seat], event.go
        said = f'Possible renege: {name} held {faces(event.cards)} at {go.count}. Type "why".'
        return line(said, style="alert")
    aside = "quiet" if isinstance(event, Go) and event.implied else ""
    return line(call_of(event, rules.players), style="alert" if is_doubtful(event) else aside)


def _count_lines(count: Count, state: State, name_suit_words: bool) -> list[Line]:
    """Return a counted hand. With `name_suit_words`, say when "nobs" or "flush" might add."""
    name, score = whose(state, count.seat, count.crib), count.score
    if score is None:
        return [line(f"{name}: {count.points or 'nothing'}")]
    asides = [line(hand.spoken_count(score), style="quiet")]
    if no_flush := hand.crib_flush_note(score):
        asides.append(line(no_flush, style="quiet"))
    if name_suit_words and count.points == score.total:
        asides += [line(note, style="alert") for note in [hand.nobs_note(score)] if note]
        if _is_first_possible_flush(count, state):
            asides.append(line(_FLUSH_REMINDER, style="quiet"))
    return [line(f"{name}: {hand.hand_cards(score)} = {score.total}"), *indented(asides)]


def _is_first_possible_flush(count: Count, state: State) -> bool:
    """Return whether this is the game's first possible flush, the only one that gets a reminder."""

    def unsaid(each: Count) -> bool:
        return bool(each.score and each.score.flushes_possible and not each.score.of_kind("flush"))

    if not unsaid(count):
        return False
    counts = (each for deal in state.all_deals for each in deal.counts)
    return next(filter(unsaid, counts)) is count


def why_lines(history: History) -> list[Line]:
    """Explain the last score, and then the penalty for any renege that this deal seems to hold."""
    deal = history.since(history.deal_began)
    reneges = [event for step in deal for event in step.events if isinstance(event, Renege)]
    penalties = [_renege_line(each, history.rules) for each in reneges]
    return paragraphs(_why_last_score(history), penalties)


def _renege_line(renege: Renege, rules: Rules) -> Line:
    opponent = rules.players[opponent_of(renege.go.seat, len(rules.players))]
    how = f'take back the go and what followed, and type "{opponent} +{renege.penalty}"'
    return line(f"{call_of(renege, rules.players)} To apply it, {how}.", style="alert")


def _why_last_score(history: History) -> list[Line]:
    """Explain the last entry that laid a card, counted a hand or moved a peg."""
    standing = standing_of(history)
    for step in reversed(history.steps):
        laid_a_card = any(isinstance(event, Laid | GoPoint) for event in step.events)
        if laid_a_card and standing.readings:
            return _why_in_doubt(standing)
        if laid_a_card or any(isinstance(event, events.Counted) for event in step.events):
            return _why_cards(step)
        if any(isinstance(event, events.Pegged) for event in step.events):
            if isinstance(step.entry, WORKED_OUT):
                return step_lines(step)
            said = [line(logged(step))] if standing.readings else step_lines(step)
            return [*said, line("Those points were typed, with no cards.")]
    return [line("Nothing has been scored yet.")]


def _why_in_doubt(standing: Standing) -> list[Line]:
    """List each point that the last card is sure to have scored, while some card is in doubt."""
    last = cards_surely_laid(standing) - 1
    call = line(certain_call(standing, last), style="strong")
    explained = play_facts(standing.plays[0].laid[: last + 1], first=last)
    return [call, *_item_lines(standing.items_of(last)), *explain_lines(explained)]


def _item_lines(items: Iterable[Item]) -> list[Line]:
    return indented(
        line(f"{faces(item.cards)}: {hand.item_name(item)}, {counted(item.points, 'point')}")
        for item in items
    )


def _why_cards(step: Step) -> list[Line]:
    """List each point that an entry's cards scored, and then what only looks as if it scores."""
    state, lines, explained = step.state, [], []
    for event in step.events:
        if isinstance(event, Laid | GoPoint):
            lines.append(line(call_of(event, state.rules.players), style="strong"))
            lines += _item_lines(event.items if isinstance(event, Laid) else (event.item,))
        elif isinstance(event, events.Counted):
            name, score = whose(state, event.counted.seat, event.counted.crib), event.counted.score
            if score is None:
                lines.append(line(f"{name} was typed as {event.counted.points}, with no cards."))
                continue
            lines.append(line(f"{name}: {hand.hand_cards(score)}", style="strong"))
            lines += hand.item_rows(score)
            lines += [line(hand.spoken_count(score)), *map(line, hand.notes_on(score))]
            explained += facts(show_mistakes(score))
        elif isinstance(event, events.Ruled):
            lines += [hand.verdict_line(event.claim), *reason_lines(event.claim)]
    if any(isinstance(event, Laid | GoPoint) for event in step.events):
        laid = (state.deals.last if events.Dealt() in step.events else state.deal).play.laid
        cards = max(1, len([event for event in step.events if isinstance(event, Laid)]))
        explained += play_facts(laid, first=len(laid) - cards)
    return [*lines, *explain_lines(list(dict.fromkeys(explained)))]
