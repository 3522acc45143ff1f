"""Bringing back whatever has left the book, to where it was, and never so that it counts twice."""

import sys
from contextlib import suppress
from pathlib import Path

from crib_counter.book import kept
from crib_counter.book.games import read_book
from crib_counter.book.likeness import BookGame, Lookalikes, book_games
from crib_counter.book.listing import score_text
from crib_counter.book.matches import games_in, joined
from crib_counter.book.provenance import MatchPlace, match_place_among, match_place_in
from crib_counter.book.summaries import Summary
from crib_counter.display import output
from crib_counter.display.lines import line
from crib_counter.display.output import Report, with_progress
from crib_counter.display.terminal import at_terminal, chosen
from crib_counter.errors import Ambiguous, FileProblem, Illegal
from crib_counter.game.results import is_finished
from crib_counter.record.contents import Damaged, Record
from crib_counter.record.file import holding, load
from crib_counter.record.folder import Book
from crib_counter.record.old_books import old_match_place
from crib_counter.text import counted

Twins = dict[Path, Summary]  # a kept record, and the game in the book that may double it


def bring_back(book: Book, name: str, yes: bool) -> Report:
    """Put a kept game back in the book, or all those that left it together."""
    paths, saved = kept.find_kept(book, name), read_book(book).games
    if len(paths) == 1 and (swapped := _swap(book, paths[0], saved)):
        return swapped
    twins, doubtful = _twins(book, paths, saved)
    if doubtful and not (yes or _agreed_to_be_other_games(doubtful)):
        twins |= doubtful
    if len(paths) > 1:
        return _bring_back_all(book, paths, twins)
    if paths[0] in twins:
        twin = Path(twins[paths[0]].file)
        said = (
            f"The book has that game already, as {twin.name}, for a sheet added it again. "
            "To have this copy in its place, delete that one first."
        )
        return Report([line(said)], {"file": str(twin)})
    if match := _rejoin(paths[0], saved):
        return Report([line(f"It is back in its match, {match.name}.")], {"file": str(match)})
    back = kept.move_back(book, paths[0], paths[0].stem)
    _gather_games_of(book, back)
    return Report([line(f"It is back in the book, as {back.name}.")], {"file": str(back)})


def _bring_back_all(book: Book, paths: list[Path], twins: Twins) -> Report:
    coming = [path for path in paths if path not in twins]
    for path in with_progress(coming, "Bringing back"):
        kept.move_back(book, path, path.stem)
    said = f"Brought back {counted(len(coming), 'game')}."
    if twins:
        said += f" The book has the other {len(twins):,} already, for a sheet added them again."
    return Report([line(said)], {"file": str(book.folder)})


def _twins(book: Book, paths: list[Path], saved: list[Summary]) -> tuple[Twins, Twins]:
    """Return the kept records that a sheet has added again since, and those that it may have."""
    wanted = set(paths)
    coming = [game for game in kept.kept_games(book) if Path(game.file) in wanted]
    by_identity = {game.identity: game for game in saved}
    in_book = book_games(saved)
    lookalikes = Lookalikes(in_book, set())
    suspects = Lookalikes(filter(_may_be_added_again, in_book), set())
    sure, doubtful = Twins(), Twins()
    for summary in coming:
        path, twin = Path(summary.file), by_identity.get(summary.identity)
        # Without an import, two records share an identity only if a user copied the file.
        if twin and any(each.origin and each.origin.again for each in (summary, twin)):
            (sure if summary.games == 1 else doubtful)[path] = twin
            continue
        for game in book_games([summary]):
            among = lookalikes if _may_be_added_again(game) else suspects
            others = among.of(game.result, game.date.date() if game.has_real_date else None)
            other = next((each for each in others if not _share_a_sheet(each, game)), None)
            if other and other.summary:
                doubtful[path] = other.summary
    return sure, doubtful


def _may_be_added_again(game: BookGame) -> bool:
    return any(origin.perhaps_again for origin in game.origins)


def _share_a_sheet(one: BookGame, other: BookGame) -> bool:
    """Return whether two games are equal rows of one sheet, and so are two games."""
    return any((a.series, a.mark) == (b.series, b.mark) for a in one.origins for b in other.origins)


def _agreed_to_be_other_games(doubtful: Twins) -> bool:
    lines = [
        line(f"{path.name} may be in the book already, as {score_text(game)} in {game.file}.")
        for path, game in doubtful.items()
    ]
    output.show(lines, sys.stderr)
    flag = "To bring it back all the same, add --yes."
    if not at_terminal():
        raise Ambiguous(f"Nothing was brought back. {flag}")
    return chosen("Bring it back all the same?", ("y", "n"), flag) == "y"


def _records_like(saved: list[Summary], order: int, name: str) -> list[Path]:
    """Return the records that have this order, first any of this name. Order 0 needs the name."""
    alike = dict.fromkeys(Path(game.file) for game in saved if game.order == order)
    named = [path for path in alike if path.stem == name]
    return named + [path for path in alike if order and path.stem != name]


def _swap(book: Book, path: Path, saved: list[Summary]) -> Report | None:
    """Put an earlier version of a record in the place of the later one, which is kept in turn."""
    label = kept.label_of(path)
    if label.kind == kept.WHOLE or not (earlier := _loaded(path)):
        return None
    for later in _records_like(saved, earlier.order, label.record):
        with holding(later) as file:
            copy = kept.swap_in(book, path, file)
        said = line(f"It is back in the place of {later.name}. To change back again:")
        return Report([said], {"file": str(later), "undo": kept.way_back(book, copy)})
    return None


def _loaded(path: Path) -> Record | None:
    """Return a kept record, or None if it is damaged. It can still come back as it is."""
    with suppress(FileProblem):
        return load(path)
    return None


def _gather_games_of(book: Book, match: Path) -> None:
    """Move into a match any of its games that came back while the match itself was away."""
    saved = read_book(book).games
    its_games = [game for game in saved if Path(game.file) == match]
    for game in saved:
        if its_games and game.order == its_games[0].order and game not in its_games:
            _rejoin(Path(game.file), its_games)


def _rejoin(path: Path, saved: list[Summary]) -> Path | None:
    """Move a game into the match that it was deleted from, if it still fits. Return that match."""
    game = _loaded(path)
    if not game or game.history.state.number > 1:
        return None
    place = match_place_among([text for _, text in game.comments])
    if not place and kept.is_from_an_earlier_release(path) and (old := old_match_place(path)):
        place = MatchPlace(*old)
    if not place:
        return None
    game = game._replace(comments=tuple(c for c in game.comments if not match_place_in(c[1])))
    for match in _records_like(saved, game.order, place.match):
        with holding(match) as file, holding(path), suppress(Damaged, Illegal):
            record = file.load()
            if whole := _with_game(record, game, place.number - 1):
                file.save(whole, keep_time=True)
                kept.remove(path)
                return match
    return None


def _with_game(match: Record, game: Record, at: int) -> Record | None:
    """Return a match with one of its games put back, or None if it has no room for it."""
    games, rules = games_in(match), match.history.rules
    there = games[at : at + 1]
    if there == [None]:
        games[at] = game
    elif any(each and _is_copy(each, game) for each in there):
        return match  # a crib was stopped before it could remove this copy
    elif rules.players == game.history.rules.players and not is_finished(match.history.state):
        games.insert(at, game)  # an earlier release deleted it, and marked no gap
    else:
        return None
    return joined(games, rules)


def _is_copy(one: Record, other: Record) -> bool:
    return joined([one], one.history.rules).history == joined([other], one.history.rules).history
