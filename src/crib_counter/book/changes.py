"""A record made from another: with a player renamed, or with only some of its games."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import replace
from datetime import datetime

from crib_counter.errors import Illegal
from crib_counter.game.chain import chain_of
from crib_counter.game.entries import WORKED_OUT, Rematch, SetDealer
from crib_counter.game.history import History
from crib_counter.record.contents import Record, read_record, write_record


def renamed(record: Record, seat: int, name: str, date: datetime) -> Record:
    """Every line is written afresh, so no short form can pass to another player.

    `date` is for a record that has none.
    """
    old = record.history
    players = (*old.rules.players[:seat], name, *old.rules.players[seat + 1 :])
    rules = old.rules._replace(players=players)
    start = replace(old.start, rules=rules, date=old.start.date or date)
    steps = chain_of(replace(step, state=replace(step.state, rules=rules)) for step in old.steps)
    text = write_record(record._replace(history=History(start, steps)))
    new = read_record(enumerate(text.split("\n"), 1), f"With the name {name}")
    if new.history.rules != rules or _course(new.history) != _course(old):
        raise Illegal(f"With the name {name}, a line would mean something else. Choose another.")
    return new


def _course(history: History) -> list[object]:
    return [(step.entry, step.points) for step in history.steps]


def with_games(record: Record, numbers: Container[int], best_of: int) -> Record:
    """Each game that is kept has the date, dealer, points and comments that it had."""
    old = record.history
    starts = (old.start, *(step.state for step in old.steps if isinstance(step.entry, Rematch)))
    first = next(state for state in starts if state.number in numbers)
    rules = old.rules._replace(first_dealer=first.deal.dealer, best_of=best_of)
    history = History.begin(rules, first.date)
    before = defaultdict(list)
    for after, comment in record.comments:
        before[after].append(comment)
    comments = [(0, comment) for comment in before.pop(0, [])]
    for at, step in enumerate(old.steps):
        state = step.state
        if state.number not in numbers:
            continue
        comments += [(len(history.steps), comment) for comment in before[at]]
        if not isinstance(step.entry, Rematch):
            pegged = step.points if isinstance(step.entry, WORKED_OUT) else None
            history = history.then(step.entry, pegged)
        elif state is not first:
            history = history.then(Rematch(state.date))
            if history.state.deal.dealer != state.deal.dealer:
                history = history.then(SetDealer(state.deal.dealer))
    if old.state.number in numbers:
        comments += [(len(history.steps), comment) for comment in before[len(old.steps)]]
    return record._replace(history=history, comments=tuple(comments))
