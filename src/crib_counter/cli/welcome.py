"""What `crib` does with no command that it knows: count, answer, suggest or say hello."""

from difflib import get_close_matches
from itertools import takewhile

from crib_counter.cli.app import COMMAND_NAMES
from crib_counter.display.lines import BLANK, line
from crib_counter.display.output import DONE, show
from crib_counter.disputes.sentences import is_question, is_sentence
from crib_counter.errors import CribError, Unreadable
from crib_counter.notation.hands import read_typed_hand
from crib_counter.notation.plays import read_moves
from crib_counter.notation.wordings import wording
from crib_counter.record.folder import Book
from crib_counter.rules import SIX_CARD
from crib_counter.shell import command_line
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
    "count": "score scoring hand counting check",
    "discard": "throw",
    "drill": "practice practise",
    "game": "play new start begin",
    "history": "results scores games",
    "learn": "teach tutorial lesson beginner guide instructions",
    "peg": "pegging pegged lay",
    "resume": "continue",
}
_MEANS = {word: name for name, others in _OTHER_WORDS.items() for word in others.split()}


def implied_command(words: list[str]) -> str | None:
    """Return the command for words that were given with none: "count", "peg" or "rules".

    Return None if they are neither cards nor a sentence.
    """
    said = _before_any_flag(words) or words[1:]  # a flag may come first, as in --json 555J5
    text = " ".join(said)
    if not text or "--help" in words or said[0].lower() in COMMAND_NAMES:
        return None
    if _is_a_hand(text):
        return "count"
    if is_question(text.rstrip("?")):
        return "rules"
    if is_sentence(text) and not _nearest_command(said[0]):
        return "rules"
    if _opens_with_a_card(text):
        return "peg" if "go" in text.lower().split() else "count"
    return None


def _is_a_hand(text: str) -> bool:
    try:
        read_typed_hand(text, SIX_CARD.kept)
    except CribError:
        return False
    return True


def _opens_with_a_card(text: str) -> bool:
    return wording(r"[0-9]|<card_part>+\b").match(text) is not None


def welcome(words: list[str], book: Book) -> int:
    """Show the main jobs. If there are words, refuse them and name the nearest command."""
    if words:
        raise _not_a_command(words)
    from crib_counter.table.starting import unfinished_game_lines

    lines = [line("crib: the referee and scoreboard for cribbage with real cards", style="strong")]
    for reminder in unfinished_game_lines(book):
        lines += [BLANK, reminder]
    for job, example in _JOBS.items():
        lines += [BLANK, line(job), line(f"  {example}", style="strong")]
    show([*lines, BLANK, line("All the commands: crib --help", style="quiet")])
    return DONE


def _not_a_command(words: list[str]) -> CribError:
    """Return the refusal for words that start with no command, with the line that was meant."""
    cause = f"{quoted(words[0])} is not a command."
    if meant := _meant_by(words):
        return Unreadable(f"{cause} Did you mean:").with_paste(command_line(*meant))
    return Unreadable(f"{cause} For the list, see:").with_paste("crib --help")


def _meant_by(words: list[str]) -> list[str] | None:
    """Return the words of the command that was probably meant, or None if none is likely."""
    from crib_counter.rulebook.answers import named_topic

    first, *rest = words
    plain = [word for word in words if word != "--help"]
    if first.startswith("-"):  # a flag came before its command
        return next(([word, "--help"] for word in rest if word in COMMAND_NAMES), None)
    if first.lower() in _MEANS:
        return _by_another_word(first.lower(), rest)
    if named_topic(" ".join(plain)) and first.lower() not in COMMAND_NAMES:
        return ["rules", *plain]
    if name := _nearest_command(first):
        return [name, *rest]
    may_be_a_question = len(plain) > 2 and "".join(plain).isalpha()
    return ["rules", " ".join(plain)] if may_be_a_question else None


def _by_another_word(word: str, rest: list[str]) -> list[str]:
    """Return the command that a word such as "check" stands for, with any cards given to it."""
    name = _MEANS[word]
    if _are_cards(rest):
        if word == "play":  # with names it means a game, but with cards it means the play
            return ["peg", *rest]
        if name in ("count", "peg"):
            return [name, *rest]
    if name == "history" and not rest:
        return [name]
    return [name, "--help"]


def _are_cards(words: list[str]) -> bool:
    """Return whether the words before any flag are a hand, or the cards of a play."""
    text = " ".join(_before_any_flag(words))
    try:
        return _is_a_hand(text) or bool(read_moves(text, ()))
    except CribError:
        return False


def _before_any_flag(words: list[str]) -> list[str]:
    return list(takewhile(lambda word: not word.startswith("-"), words))


def _nearest_command(word: str) -> str | None:
    """Return the command that a word is a slip for, such as "cuont"."""
    word = word.lower()
    same_initial = [name for name in COMMAND_NAMES if name[0] == word[:1]]
    likeness = 0.75 if len(word) > 3 else 0.66  # either allows one wrong letter
    near = get_close_matches(word, same_initial, n=1, cutoff=likeness)
    return near[0] if near else None
