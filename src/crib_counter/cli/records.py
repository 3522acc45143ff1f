"""crib replay, crib history and crib stats."""

from collections.abc import Iterator

from crib_counter.cli.opening import with_way_on
from crib_counter.cli.report import Report
from crib_counter.english import listed
from crib_counter.notation.names import names_in
from crib_counter.record import library
from crib_counter.record.archive import SavedGame, games_in
from crib_counter.record.format import Damaged
from crib_counter.record.stats import gather
from crib_counter.record.store import load
from crib_counter.render import output
from crib_counter.render.lines import line, text_of
from crib_counter.render.narration import disagreement_lines
from crib_counter.render.replay import replay_lines
from crib_counter.render.result import standing_json
from crib_counter.render.standings import history_json, history_lines, stats_json, stats_lines

_NO_GAMES = "There are no saved games{}. Start one: crib game Ann Bob"


def run_replay(file: str, json: bool) -> int:
    path = library.locate(file)
    try:
        history = load(path).history
    except Damaged as damage:
        raise with_way_on(damage, path) from None
    notes = [
        f"Entry {number}: {text_of(each)}"
        for number, step in enumerate(history.steps, 1)
        for each in disagreement_lines(step)
    ]
    standing = standing_json(history.state) | ({"notes": notes} if notes else {})
    return Report([] if json else replay_lines(history, output.width()), standing).send(json)


def run_history(json: bool) -> int:
    damaged: list[str] = []
    games = [saved.result_only() for saved in _games(damaged)]
    games.sort(key=lambda saved: saved.when, reverse=True)
    lines = history_lines(games, str(library.home()), output.width())
    report = {"games": history_json(games), **({"damaged": damaged} if damaged else {})}
    return Report(lines if games else [line(_NO_GAMES.format(""))], report).send(json)


def run_stats(words: list[str], json: bool) -> int:
    names, damaged = names_in(words), list[str]()
    stats = gather(_games(damaged), names)
    none = line(_NO_GAMES.format(f" with {listed(names)}" if names else ""))
    lines = stats_lines(stats, output.width()) if stats.players else [none]
    return Report(lines, {**stats_json(stats), "damaged": damaged}).send(json)


def _games(damaged: list[str]) -> Iterator[SavedGame]:
    yield from games_in(
        output.with_progress(library.saved_games(), "Reading games"), damaged.append
    )
    for fault in damaged:
        output.complain(f"Not counted: {fault}")
