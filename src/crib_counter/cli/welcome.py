"""What `crib` does with no command that it knows: count, answer, suggest or say hello."""

from contextlib import suppress
from difflib import get_close_matches
from itertools import takewhile

from crib_counter.cli.app import COMMAND_NAMES
from crib_counter.display.lines import BLANK, line
from crib_counter.display.output import DONE, show
from crib_counter.disputes.sentences import is_question, is_sentence
from crib_counter.errors import CribError, Unreadable
from crib_counter.notation.hands import read_hand
from crib_counter.notation.wordings import wording
from crib_counter.record.folder import Book
from crib_counter.rules import SIX_CARD
from crib_counter.text import quoted

_JOBS = {
    "Count a hand": "crib count 2H 3S KD KC --starter QH",
    "Keep a game": "crib game Ann Bob",
    "Settle an argument": "crib peg 7 6 8 6 --claim 3",
    "Learn to play": "crib learn",
}
# The words that people try in place of a command's name.
_OTHER_WORDS = {
    "add": "record result enter save",
    "count": "score scoring hand counting",
    "discard": "throw",
    "drill": "practice practise",
    "game": "play new start begin",
    "learn": "teach tutorial lesson beginner guide instructions",
    "peg": "pegging pegged lay",
    "resume": "continue",
}
_MEANS = {word: name for name, others in _OTHER_WORDS.items() for word in others.split()}


def implied_command(words: list[str]) -> str | None:
    """Return the command that reads these words: "count", "peg", or "rules" for a sentence."""
    said = list(takewhile(lambda word: not word.startswith("-"), words)) or words[1:]
    text = " ".join(said)
    if not text or "--help" in words or said[0].lower() in COMMAND_NAMES:
        return None
    with suppress(CribError):
        read_hand(text, SIX_CARD.kept)
        return "count"
    if is_question(text.rstrip("?")) or (is_sentence(text) and not _nearest_command(said[0])):
        return "rules"
    if not wording(r"[0-9]|<card_part>+\b").match(text):
        return None
    return "peg" if "go" in text.lower().split() else "count"  # it opens with a card


def welcome(words: list[str], book: Book) -> int:
    """Show the main jobs. If there are words, refuse them and name the nearest command."""
    if words:
        meant = _meant_by(words)
        mend = "Did you mean:" if meant else "For the list, see:"
        error = Unreadable(f"{quoted(words[0])} is not a command. {mend}")
        raise error.with_paste(Book().command_line(*meant or ["--help"]))
    from crib_counter.table.starting import unfinished_game_lines

    lines = [line("crib: the referee and scoreboard for cribbage with real cards", style="strong")]
    lines += [each for reminder in unfinished_game_lines(book) for each in (BLANK, reminder)]
    for job, example in _JOBS.items():
        lines += [BLANK, line(job), line(f"  {example}", style="strong")]
    show([*lines, BLANK, line("All the commands: crib --help", style="quiet")])
    return DONE


def _nearest_command(word: str) -> str | None:
    """Return the command that a word is a slip for, such as "cuont"."""
    near = get_close_matches(
        word.lower(),
        [n for n in COMMAND_NAMES if n[0] == word[:1].lower()],
        1,
        0.75 if word[3:] else 0.66,
    )
    return next(iter(near), None)


def _meant_by(words: list[str]) -> list[str] | None:
    from crib_counter.rulebook.answers import named_topic

    first, *rest = words
    plain = [word for word in words if word != "--help"]
    if first.startswith("-"):
        return next(([word, "--help"] for word in rest if word in COMMAND_NAMES), None)
    if first.lower() in _MEANS:
        return [_MEANS[first.lower()], "--help"]
    if named_topic(" ".join(plain)) and first.lower() not in COMMAND_NAMES:
        return ["rules", *plain]
    if name := _nearest_command(first):
        return [name, *rest]
    return ["rules", " ".join(plain)] if plain[2:] and "".join(plain).isalpha() else None
