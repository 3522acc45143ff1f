"""Taking a record apart into its games, and putting games together as one record."""

from collections.abc import Sequence
from itertools import pairwise

from crib_counter.book.games import GameAddress
from crib_counter.book.provenance import gap_comment, gap_in, rename_in
from crib_counter.errors import FileProblem
from crib_counter.game.chain import chain_of
from crib_counter.game.entries import WORKED_OUT, Rematch, SetDealer
from crib_counter.game.history import History
from crib_counter.record.contents import Record
from crib_counter.rules import Rules
from crib_counter.text import counted


def games_in(record: Record) -> list[Record | None]:
    """Return each game of a record with its own comments, and None for each that was deleted.

    A rename is of the whole record, so every game gets its comment.
    """
    steps = list(record.history.steps)
    firsts = [at + 1 for at, step in enumerate(steps) if isinstance(step.entry, Rematch)]
    renames = tuple((0, text) for _, text in record.comments if rename_in(text))
    comments = [(at, text) for at, text in record.comments if not (gap_in(text) or rename_in(text))]
    games: list[Record | None] = []
    for first, end in pairwise([0, *firsts, len(steps) + 1]):
        start = steps[first - 1].state if first else record.history.start
        own = tuple((after - first, text) for after, text in comments if first <= after < end)
        history = History(start, chain_of(steps[first : end - 1]))
        games.append(record._replace(history=history, comments=own + renames))
    for gap in sorted(filter(None, (gap_in(text) for _, text in record.comments))):
        games.insert(gap - 1, None)
    return games


def joined(games: Sequence[Record | None], rules: Rules) -> Record:
    """Return one record of these games. Each keeps its date, dealer, points and comments."""
    gaps = [number for number, game in enumerate(games, 1) if not game]
    comments = [(0, gap_comment(number)) for number in gaps]
    renames: dict[tuple[int, str], None] = {}
    history = None
    for game in filter(None, games):
        start, steps = game.history.start, list(game.history.steps)
        dealer = start.deal.dealer
        if steps and isinstance(steps[0].entry, SetDealer):
            dealer = steps.pop(0).state.deal.dealer
        if history is None:
            history = History.begin(rules._replace(first_dealer=dealer), start.date)
        else:
            history = history.then(Rematch(start.date))
        began = len(history.steps)
        if history.state.deal.dealer != dealer:
            history = history.then(SetDealer(dealer))
        for step in steps:
            pegged = step.points if isinstance(step.entry, WORKED_OUT) else None
            history = history.then(step.entry, pegged)
        shift = len(history.steps) - len(game.history.steps)
        for after, text in game.comments:
            if rename_in(text):
                renames[0, text] = None
            else:
                comments.append((max(began, after + shift), text))
    assert history
    return game._replace(history=history, comments=(*comments, *renames))


def addressed_game(games: Sequence[Record | None], address: GameAddress) -> tuple[int, Record]:
    """Return the addressed game and its place in the list. Deleted games have no number."""
    present = [(at, game) for at, game in enumerate(games) if game]
    number = 1 if address.number is None else address.number
    if not 1 <= number <= len(present):
        has = f"{address.path.name} has {counted(len(present), 'game')}"
        raise FileProblem(f"{has}, and no game {number}. Its first game is number 1.")
    return present[number - 1]


def addressed_part(record: Record, address: GameAddress) -> History:
    """Return the history of the addressed game, or of the whole record if no game is numbered."""
    if address.number is None:
        return record.history
    return addressed_game(games_in(record), address)[1].history
