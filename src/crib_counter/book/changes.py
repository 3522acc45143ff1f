"""Changing saved games: renaming a player, deleting a game, and bringing one back."""

import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from crib_counter.book.games import GameAddress, better_spelt, find_game, known_players, read_book
from crib_counter.book.summaries import Summary
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.display.standing import result_lines
from crib_counter.display.terminal import input_lines
from crib_counter.errors import CribError, FileProblem, Illegal, Unreadable
from crib_counter.files import cause_and_mend, opened
from crib_counter.game.chain import chain_of
from crib_counter.game.entries import WORKED_OUT, Rematch, SetDealer
from crib_counter.game.history import History
from crib_counter.game.results import is_finished
from crib_counter.notation.names import folded, full_name
from crib_counter.record.contents import Damaged, Record, read_record, write_record
from crib_counter.record.file import GameFile, holding, load
from crib_counter.record.folder import ENDING, Book, as_not_saved, saved_games, unused_paths
from crib_counter.record.grammar import seat_names
from crib_counter.rules import Rules
from crib_counter.text import counted, pattern, quoted, tidy

DELETED = "deleted"  # the folder, within the book's, that deleted games go to
# A match has this comment for each deleted game, so that games can come back in any order.
_GAP = pattern(r"# Game ([1-9][0-9]{0,5}) of this match was deleted\.")
_FROM_A_MATCH = pattern(r"(.+)-game-([1-9][0-9]{0,5})(?:-[0-9]+)?")  # such a game's file name


def games_in(record: Record) -> list[Record | None]:
    """Return each game of a record with its own comments, and None for each that was deleted."""
    steps = list(record.history.steps)
    firsts = [at + 1 for at, step in enumerate(steps) if isinstance(step.entry, Rematch)]
    comments = [(after, text) for after, text in record.comments if not _GAP.fullmatch(text)]
    games: list[Record | None] = []
    for first, end in pairwise([0, *firsts, len(steps) + 1]):
        start = steps[first - 1].state if first else record.history.start
        own = tuple((after - first, text) for after, text in comments if first <= after < end)
        history = History(start, chain_of(steps[first : end - 1]))
        games.append(record._replace(history=history, comments=own))
    for gap in sorted(int(got[1]) for _, text in record.comments if (got := _GAP.fullmatch(text))):
        games.insert(gap - 1, None)
    return games


def joined(games: Sequence[Record | None], rules: Rules) -> Record:
    """Return one record of these games. Each keeps its date, dealer, points and comments."""
    gaps = [number for number, game in enumerate(games, 1) if not game]
    comments = [(0, f"# Game {number} of this match was deleted.") for number in gaps]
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
        comments += [(max(began, after + shift), text) for after, text in game.comments]
    assert history
    return game._replace(history=history, comments=tuple(comments))


def addressed_game(games: Sequence[Record | None], address: GameAddress) -> tuple[int, Record]:
    """Return the addressed game and its place in the list. Deleted games have no number."""
    present = [(at, game) for at, game in enumerate(games) if game]
    number = 1 if address.number is None else address.number
    if not 1 <= number <= len(present):
        has = f"{address.path.name} has {counted(len(present), 'game')}"
        raise FileProblem(f"{has}, and no game {number}. Count them from 1.")
    return present[number - 1]


def addressed_part(record: Record, address: GameAddress) -> History:
    """Return the history of the addressed game, or of the whole record if no game is numbered."""
    if address.number is None:
        return record.history
    return addressed_game(games_in(record), address)[1].history


def rename_player(book: Book, old: str, new: str) -> Report:
    """Change a name in every record. If the new name is known, the two players become one."""
    saved, (new,) = read_book(book), seat_names([new])
    known, old = known_players(saved.games), tidy(old)
    for fault in saved.damaged:
        output.complain(f"Left as it is: {fault}")
    if folded(old) not in known:
        error = Unreadable(f"No game has a player called {quoted(old)}. To see the names:")
        raise error.with_paste("crib stats")
    old = known.pop(folded(old))
    merged, new = folded(new) in known, better_spelt(known.get(folded(new), new), new)
    games = [game for game in saved.games if game.has([old])]
    if merged and (met := [game for game in games if game.has([new])]):
        raise Illegal(
            f"{old} and {new} both sat in {met[0].file}, so they are two players. "
            "Nothing was changed. Choose another name, or delete that game."
        )
    first_games = [game for game in games if game.number == 1]
    for game in first_games:
        with holding(Path(game.file)):
            pass  # a game that is being played stops the rename before anything has changed
    for done, game in enumerate(output.with_progress(first_games, "Renaming")):
        try:
            _rename_in(game, old, new)
        except CribError as error:
            so_far = f"{done:,} of {counted(len(first_games), 'record')} had been renamed"
            raise FileProblem(f"{error} {so_far}; the same command will do the rest.") from None
    also = f", with those that {new} had already" if merged else ""
    said = line(f"{old} is now {new} in {counted(len(games), 'game')}{also}.")
    return Report([said], {"old": old, "new": new, "games": len(games), "merged": merged})


def _rename_in(game: Summary, old: str, new: str) -> None:
    """Write every line of a record afresh, so that no short form can pass to another player."""
    with holding(Path(game.file)) as file:
        record = file.load()
        was = record.history
        if (seat := full_name(old, was.rules.players)) is None:
            return
        players = (*was.rules.players[:seat], new, *was.rules.players[seat + 1 :])
        rules = was.rules._replace(players=players)
        start = replace(was.start, rules=rules, date=game.date)
        steps = chain_of(replace(s, state=replace(s.state, rules=rules)) for s in was.steps)
        text = write_record(record._replace(history=History(start, steps)))
        renamed = read_record(enumerate(text.split("\n"), 1), f"With the name {new}")
        if renamed.history.rules != rules or _course(renamed) != _course(record):
            raise Illegal(f"With the name {new}, a line would mean something else. Choose another.")
        file.save(renamed, keep_time=True)


def _course(record: Record) -> list[object]:
    return [(step.entry, step.points) for step in record.history.steps]


def agreed(question: str, unasked: str) -> bool:
    """Ask a question that takes yes or no. `unasked` says what to do if no answer can be given."""
    output.ask(f"{question} (y/n) ")
    answer = next(input_lines(), None)
    if answer is None:
        raise Unreadable(f"No answer came, so nothing was changed. {unasked}")
    return answer[1].strip().lower() in ("y", "yes")


def delete_game(book: Book, name: str, yes: bool, as_json: bool) -> Report:
    """Show a game and, if that is agreed, move it to the folder of deleted games."""
    address = find_game(book, name)
    with opened(address.path):  # so that a mistyped name is reported as that
        pass
    with holding(address.path) as file:
        record, shown = _look_at(book, file, address)
        output.show(shown, sys.stdout if yes and not as_json else sys.stderr)
        if not (yes or agreed("Delete it?", "To delete it unasked, add --yes.")):
            return Report([line("Nothing was deleted.")], {"deleted": None})
        if record and address.number and record.history.state.number > 1:
            kept = _split_off(book, file, record, address)
        else:
            kept = _move(address.path, book.folder / DELETED)
    way_back = book.command_line("delete", "--undo", kept.name)
    said = line(f"Moved to {kept}. To bring it back:")
    return Report([said], {"deleted": str(kept), "undo": way_back})


def _look_at(book: Book, file: GameFile, address: GameAddress) -> tuple[Record | None, list[Line]]:
    """Return a record and its results. The book's damaged records pass, but no other files."""
    try:
        record = file.load()
    except FileProblem as error:
        if address.number or str(file.path) not in map(os.path.realpath, saved_games(book.folder)):
            raise
        return None, [line(f"Damaged: {error}")]
    part = f", game {address.number} of {record.history.state.number}" if address.number else ""
    lines = [line(address.path.name, part, style="quiet")]
    for game in addressed_part(record, address).games:
        lines.append((*line(f"{game.date.date()}  " if game.date else ""), *result_lines(game)[0]))
    return record, lines


def _split_off(book: Book, file: GameFile, record: Record, address: GameAddress) -> Path:
    """Delete one game of a match. It is saved as a record of its own before the match changes."""
    games, rules = games_in(record), record.history.rules
    at, game = addressed_game(games, address)
    games[at] = None
    alone = write_record(joined([game], rules._replace(best_of=1))).encode()
    kept = keep_copy(file, alone, book.folder / DELETED, f"{file.path.stem}-game-{at + 1}")
    try:
        file.save(joined(games, rules), keep_time=True)
    except FileProblem:
        kept.unlink()
        raise
    return kept


def keep_copy(of: GameFile, data: bytes, into: Path, stem: str) -> Path:
    """Save what a file is about to lose, under a new name and with the file's time."""
    with holding(_free_path(into, stem)) as copy:
        copy.write(data)
    with suppress(OSError):
        os.utime(copy.path, ns=(of.path.stat().st_mtime_ns,) * 2)
    return copy.path


def bring_back(book: Book, name: str) -> Report:
    """Put a deleted game back in the book, and in its match if it was part of one."""
    deleted = book.folder / DELETED
    paths = (deleted / Path(name).name, deleted / f"{Path(name).name}{ENDING}")
    path = next((path for path in paths if os.path.isfile(path) or os.path.islink(path)), None)
    if path is None:
        raise FileProblem(f"There is no {name} in {deleted}. Give a deleted game's name.")
    if match := _rejoin(book, path):
        return Report([line(f"It is back in its match, {match.name}.")], {"file": str(match)})
    back = _move(path, book.folder)
    for saved in map(Path, saved_games(book.folder)):
        if saved.name.startswith(f"{back.stem}-game-"):  # it came back while its match was away
            _rejoin(book, saved)
    return Report([line(f"It is back in the book, as {back.name}.")], {"file": str(back)})


def _rejoin(book: Book, path: Path) -> Path | None:
    """Move a game into the match that it was deleted from, if it still fits. Return that match."""
    if not (found := _FROM_A_MATCH.fullmatch(path.stem)):
        return None
    at = int(found[2]) - 1
    for match in (each for each in map(Path, saved_games(book.folder)) if each.stem == found[1]):
        with holding(match) as file, holding(path), suppress(Damaged, Illegal):
            record, game = file.load(), load(path)
            games, rules = games_in(record), record.history.rules
            if record.order != game.order or game.history.state.number > 1:
                continue
            there, unfinished = games[at : at + 1], not is_finished(record.history.state)
            if any(each and _is_copy(each, game) for each in there):
                return match  # a crib was stopped before it could remove this copy
            if there == [None]:
                games[at] = game
            elif rules.players == game.history.rules.players and unfinished:
                games.insert(at, game)  # an older crib deleted it, and marked no gap
            else:
                continue
            file.save(joined(games, rules), keep_time=True)
            path.unlink()
            return match
    return None


def _is_copy(one: Record, other: Record) -> bool:
    return joined([one], one.history.rules).history == joined([other], one.history.rules).history


def _move(path: Path, into: Path) -> Path:
    moved = _free_path(into, path.stem)
    try:
        shutil.move(path, moved)
    except OSError as error:
        if os.path.lexists(path):
            moved.unlink(missing_ok=True)  # it is a copy, as the file itself couldn't be removed
        raise FileProblem(f"Not moved: {cause_and_mend(path, error)}") from None
    return moved


def _free_path(into: Path, stem: str) -> Path:
    with as_not_saved(into):
        into.mkdir(parents=True, exist_ok=True)
    return next(unused_paths(into, stem))
