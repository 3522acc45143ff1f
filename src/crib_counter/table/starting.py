"""Starting a game, by finding out who plays and who deals, and going on with a saved one."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TypeVar

from crib_counter.book import opening
from crib_counter.book.games import GameAddress, find_game, regulars
from crib_counter.display import terminal
from crib_counter.display.lines import Line, line
from crib_counter.display.standing import result_lines, scores_text
from crib_counter.display.terminal import ask_until, at_terminal, input_lines
from crib_counter.errors import Ambiguous, CribError, FileProblem, Illegal, Unreadable
from crib_counter.files import Lines, typed_path
from crib_counter.game.doubts import standing_of
from crib_counter.game.history import History
from crib_counter.notation.hands import parse_cards
from crib_counter.notation.names import (
    find_player,
    lists_several,
    names_in,
    slip_remarks,
    split_names,
)
from crib_counter.record import folder
from crib_counter.record.contents import Record
from crib_counter.record.file import load
from crib_counter.record.folder import Book
from crib_counter.record.grammar import seat_names
from crib_counter.record.piped_header import players_from_pipe, with_piped_header
from crib_counter.replay.narration import disagreement_lines, opening_lines, step_lines
from crib_counter.rules import Rules, Variant, check_seats
from crib_counter.table.sitting import Sitting
from crib_counter.text import in_words, quoted, tidy

T = TypeVar("T")
_RECALLED = 12  # how many entries a terminal is told again when a game is resumed


def start_game(
    sitting: Sitting,
    rules: Rules,
    names: Sequence[str],
    dealer: str | None,
    save: str | None,
    keys: bool,
) -> int:
    """Keep a new game, and return the exit status. `rules` has no players yet.

    With no `names`, a terminal is asked who plays and who deals, and a pipe says so in a header.
    """
    book, lines = sitting.book, input_lines()
    asking = not names and at_terminal()
    known = regulars(book, with_rules=asking)
    if names:
        rules = rules._replace(players=read_players(names, rules.variant))
    elif asking:
        offered = _as_before(known.last_rules, rules, "target" in sitting.given)
        rules = _ask_who(rules, offered, lines)
    else:
        players, lines = players_from_pipe(lines, rules)
        rules = rules._replace(players=players)
    for remark in slip_remarks(rules.players, known.players):
        sitting.remark(f"{remark} If so, quit and start again." if at_terminal() else remark)

    if asking and dealer is None:
        first_dealer = _ask_who_deals(rules.players, lines)
    else:
        first_dealer = read_dealer(dealer or "", rules.players)
    now = terminal.now()
    history = History.begin(rules._replace(first_dealer=first_dealer), now)
    if not names and not asking:
        history, lines = with_piped_header(history, lines, sitting.given)

    record = Record(history, by_keys=keys)
    greeting = [*opening_lines(history.start), *unfinished_game_lines(book, 'type "quit" and run')]
    with ExitStack() as locks:
        if save is None:
            paths = folder.new_paths(book, rules.players, now)
            file = opening.create_first_free(book, paths, None, locks)
        else:
            file = opening.create(book, typed_path(save), record, locks)
        # A file that was asked for by name is there afterwards, even with nothing in it.
        return sitting.play(file, record, greeting, lines, save is not None)


def resume_game(sitting: Sitting, game: str | None, salvage: bool, keys: bool) -> int:
    """Go on with the named game, or the latest unfinished one, and return the exit status."""
    book = sitting.book
    if game is None:
        address = GameAddress(opening.to_resume(book, salvage, sitting.remark))
    else:
        address = find_game(book, game)
    with ExitStack() as locks:
        file, record = opening.reopen(book, address.path, salvage, locks, sitting.remark)
        if keys and not record.by_keys:
            record = record._replace(by_keys=True)
            file.save(record)
        state = standing_of(record.history).state
        if address.number not in (None, state.number):
            sitting.remark(f"A match goes on from its last game, which is game {state.number}.")
        resumed = line(f"Resumed {file.path.name}.", style="quiet")
        greeting = [*_recalled_lines(record.history), resumed, result_lines(state)[0]]
        return sitting.play(file, record, greeting, input_lines())


def _recalled_lines(history: History) -> list[Line]:
    """Return what is told again of a game that is resumed.

    A terminal is told the last few entries, unless a card is in doubt, when their calls would be
    guesses. Any other entry is mentioned only if its saved points disagree with its cards.
    """
    steps = list(history.steps)
    recalls = at_terminal() and not standing_of(history).readings
    first_told = len(steps) - _RECALLED if recalls else len(steps)
    lines = []
    for at, step in enumerate(steps):
        lines += step_lines(step) if at >= first_told else disagreement_lines(step)
    return lines


def unfinished_game_lines(book: Book, how: str = "run") -> list[Line]:
    """Return a reminder of the game that `crib resume` would go on with, if it has any entries."""
    try:
        history = load(opening.to_resume(book, False, lambda remark, command: None)).history
    except FileProblem:
        return []
    if not history.steps:
        return []
    state = standing_of(history).state
    scores, command = scores_text(state.rules, state.pegs), book.command_line("resume")
    reminder = f"An earlier game is unfinished: {scores}. To go on with it, {how} "
    return [line(reminder, ("strong", command))]


def _as_before(last: Rules | None, flags: Rules, target_given: bool) -> Rules | None:
    """Return the last game's players, under that game's rules unless a flag gives any."""
    if last is None or len(last.players) > flags.variant.most_players:
        return None
    rules_were_given = target_given or flags != Rules(())
    return flags._replace(players=last.players) if rules_were_given else last


def _ask_who(flags: Rules, offered: Rules | None, lines: Lines) -> Rules:
    """Ask who is playing. Enter alone takes the players and rules that are `offered`."""

    def read(text: str) -> Rules:
        if offered and text.strip().lower() in ("", "y", "yes", "same"):
            return offered
        return flags._replace(players=_seated(split_names(text), flags.variant))

    if offered is None:
        return _ask("Who is playing? (Ann, Bob) ", read, lines)
    again = f"{', '.join(offered.players)}; {', '.join(offered.terms)}"
    return _ask(f"Who is playing? (Enter: {again}) ", read, lines)


def _ask_who_deals(players: tuple[str, ...], lines: Lines) -> int:
    question = f"Who deals? Type a name, or the cards that you each cut (Enter: {players[0]}) "
    return _ask(question, lambda text: read_dealer(text, players), lines)


def _ask(question: str, read: Callable[[str], T], lines: Lines) -> T:
    """Ask until the answer can be read. "quit" and Ctrl-D leave, as Ctrl-C does."""

    def unless_leaving(answer: str) -> T:
        if answer.strip().lower() in ("quit", "exit"):
            raise EOFError
        return read(answer)

    try:
        return ask_until(question, unless_leaving, lines)
    except EOFError:
        raise KeyboardInterrupt from None


def read_players(words: Sequence[str], variant: Variant) -> tuple[str, ...]:
    """Return the players that a command's words name. One word in quotes may name them all."""
    if len(words) == 1 and lists_several(tidy(words[0])):
        return _seated(split_names(words[0]), variant)
    return _seated(names_in(words), variant)


def _seated(names: Sequence[str], variant: Variant) -> tuple[str, ...]:
    """Return the names as a game has them, or refuse names that can't play this variant."""
    players = seat_names(names)
    if len(players) == 1:
        raise Illegal(
            f"{quoted(players[0])} is one name, and cribbage is for two to four players. "
            "Name them all, with commas between: Ann, Bob."
        )
    check_seats(len(players), variant)
    return players


def read_dealer(text: str, players: tuple[str, ...]) -> int:
    """Return the dealer's seat, from a name or from the cards that the players cut, in seat order.

    The lowest card deals. With no answer, the first player does.
    """
    text = tidy(text)
    if not text:
        return 0
    if (seat := find_player(text, players)) is not None:
        return seat
    try:
        ranks = [card.rank for card in parse_cards(text)]
    except CribError:
        ranks = []
    if len(ranks) != len(players):
        raise Unreadable(
            f"{quoted(text)} is not a player, nor {in_words(len(players))} cards. Give a name "
            f"({', '.join(players)}), or the card that each cut, in that order."
        )
    if ranks.count(min(ranks)) > 1:
        raise Ambiguous("The lowest cards are equal. Cut again.")
    return ranks.index(min(ranks))
