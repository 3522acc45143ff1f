"""Reading the header of a saved or piped game: its format, date, players, dealer and rules."""

from collections.abc import Callable, Sequence
from datetime import datetime
from difflib import get_close_matches
from itertools import chain

from crib_counter.errors import Ambiguous, CribError, Unreadable
from crib_counter.files import Lines, split_comment
from crib_counter.game.history import History
from crib_counter.notation.dates import read_date
from crib_counter.notation.names import (
    folded,
    full_name,
    has_versus,
    listed_names,
    read_player,
    split_names,
)
from crib_counter.notation.words import any_of
from crib_counter.record import grammar
from crib_counter.rules import HOUSE_RULES, SIX_CARD, TARGETS, VARIANTS, Rules
from crib_counter.text import LINE_LIMIT, pattern, quoted

FORMAT = 4  # the format that is written. Every earlier one is still read
STARTS_WITH_PLAYERS = 'A record starts with "players: Ann, Bob".'
_FIELDS = ("crib record", "date", "players", "first dealer", "dealer", "rules")
# A spreadsheet saves a comma, a semicolon or a space where crib writes a colon.
_FIELD = pattern(rf"(?P<field>{'|'.join(_FIELDS)})(?P<mark> ?[:,;]| )[ ,;]*(?P<value>.*)")
_RULE_WORDS = [*(each.name for each in VARIANTS), *(each.word for each in HOUSE_RULES)]
_RULE_WORD = any_of(_RULE_WORDS)
_RULE = pattern(
    rf"(?:(?P<numbered>to|best[ -]of) ?(?P<number>[0-9]+)|(?P<word>{_RULE_WORD}))[ ,;]*"
)


class Header:
    """A header as it is read, a line at a time.

    `rules` and `date` stand for whatever the header leaves out. `file` is all the lines of a file,
    and is empty for a pipe. With `pairs_as_one`, "Ann & Cy" is taken as one player's name.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        date: datetime | None = None,
        file: Sequence[tuple[int, str]] = (),
        pairs_as_one: bool = False,
    ) -> None:
        self.rules = rules or Rules(())
        self.date = date
        self.format = 1  # a record that names no format is read as format 1
        self.line_number = 0  # the line being read, which is the one that a refusal is about
        self.taken: list[tuple[int, str]] = []  # the header's own lines
        self._file = file
        self._pairs_as_one = pairs_as_one
        self._seen: set[str] = set()  # the fields that have been read
        self._dealer = ""  # kept as a name, since it may come before the players do

    def read(
        self, lines: Lines, most_titles: int = 0, check: Callable[[Rules], None] | None = None
    ) -> Lines:
        """Take the header from the start of the lines, and return the other lines.

        Up to `most_titles` other lines may stand above the players, and come back as comments.
        `check` is given the rules after each line of the header. If no players are named, `rules`
        is left with none.
        """
        left: list[tuple[int, str]] = []
        titles: list[tuple[int, str]] = []
        for number, raw in lines:
            self.line_number = number
            in_header = self._take_line(raw)
            if not in_header and (self.rules.players or len(titles) == most_titles):
                left.append((number, raw))
                break
            text, comment = split_comment(raw)
            left.append((number, comment))
            if not in_header:
                titles.append((number, text))
                left.append((number, f"# {text}"[:LINE_LIMIT]))
            elif text:
                self.taken.append((number, text))
                if check:
                    check(self.rules)
        self._check_titles(titles)
        return chain(left, lines)

    def _take_line(self, raw: str) -> bool:
        """Read the line if it belongs to the header, and return whether it does.

        A blank line belongs to it, and so does a line that has only a comment.
        """
        try:
            text, _ = split_comment(raw)
            return not text or self._take_field(text)
        except CribError:
            if self._seen or not self.rules.players:
                raise
            # The players were given and no header has begun, so a line such as "rules: nobs" is
            # for the table to read.
            return False

    def _take_field(self, line: str) -> bool:
        """Read a line such as "players: Ann, Bob". Return False if it is no field of a header."""
        found = _FIELD.fullmatch(line)
        if not found:
            return False
        field, mark, value = found["field"].lower(), found["mark"].strip(), found["value"]
        if self._only_looks_like_a_field(field, mark, value):
            return False
        if field == "dealer":
            field = "first dealer"
        if field in self._seen:
            raise Unreadable(f'"{field}:" is given twice. Keep one.')
        try:
            self._set(field, value)
        except CribError:
            if mark or self._seen:
                raise
            return False  # a title, such as "Date night"
        self._seen.add(field)
        return True

    def _only_looks_like_a_field(self, field: str, mark: str, value: str) -> bool:
        """Return whether a line that starts with a field's word is an entry or a command.

        `mark` is the colon, comma or semicolon after that word, or "" if there was only a space.
        """
        players = self.rules.players
        if mark == ":":
            # "Dealer: 5" is a card, if a player is called Dealer.
            return field == "dealer" and full_name(field, players) is not None
        if any(folded(name).startswith(folded(field)) for name in players):
            return True  # "Dealer 8" is that player's points
        if value.startswith("="):
            return True  # the entry "dealer = Bob"
        # A pipe may hold the table's commands, such as "rules nobs" and "dealer bob".
        is_a_later_cell = bool(mark and self._seen)
        return field in ("rules", "dealer") and not self._file and not is_a_later_cell

    def _set(self, field: str, value: str) -> None:
        if field == "crib record":
            self.format = _read_format(value)
        elif field == "date":
            self.date = read_date(value, self.date.date() if self.date else None)
        elif field == "players":
            players = grammar.seat_names(self._names(value))
            self.rules = self.rules._replace(players=players).checked()
        elif field == "first dealer":
            self._dealer = value
        else:
            self.rules = _with_rules(self.rules, value).checked()
        dealer_is_named = field == "first dealer" or "first dealer" in self._seen
        if dealer_is_named and self.rules.players:
            dealer = read_player(self._dealer, self.rules.players)
            self.rules = self.rules._replace(first_dealer=dealer)

    def _names(self, value: str) -> list[str]:
        """Return the players. "Ann & Cy" are partners, unless the game uses that as one name."""
        if "," in value or ";" in value:
            names = listed_names(value)
            if self._are_whole_names(names):
                return names
        return split_names(value)

    def _are_whole_names(self, names: list[str]) -> bool:
        """Return whether names such as "Ann & Cy" or "Mary V Smith" are each one player's."""
        joined = [folded(name) for name in names if "&" in name or has_versus(name)]
        if not joined:
            return False
        if self._pairs_as_one or tuple(names) == self.rules.players:
            return True
        if "crib record" in self._seen:
            # crib never writes sides on this line, but a person who copied its header may have.
            all_pairs = all("&" in name and not has_versus(name) for name in names)
            if not (self._file and all_pairs):
                return True
        later = (raw.split("#")[0] for number, raw in self._file if number > self.line_number)
        return any(name in folded(line) for line in later for name in joined)

    def _check_titles(self, titles: list[tuple[int, str]]) -> None:
        """Refuse any line that was passed over as a title, but can't safely be one."""
        for number, title in titles:
            self.line_number = number
            if self.rules.players:
                _check_title(title, self.rules)
            elif self._file:
                raise Unreadable(f"{quoted(title)} comes too soon. {STARTS_WITH_PLAYERS}")


def _read_format(value: str) -> int:
    """Return a format's number. A newer one is refused, since its lines may mean anything."""
    if not (value.isascii() and value.isdigit() and int(value) > 0):
        raise Unreadable(f'{quoted(value)} is not a format. Write "crib record: {FORMAT}".')
    if int(value) > FORMAT:
        raise Unreadable(f"This game is from a newer crib, in format {value}. Update crib.")
    return int(value)


def _with_rules(rules: Rules, text: str) -> Rules:
    """Return the rules with the terms of a "rules:" line in place of those that they had."""
    if unknown := _RULE.sub("", text).strip(" ,;"):
        known = f"{', '.join(_RULE_WORDS)}, to 61, to 121 or best of 3"
        raise Unreadable(f"{quoted(unknown)} is not a rule. Use {known}.")
    terms = list(_RULE.finditer(text))
    words = {_plain(term["word"]) for term in terms if term["word"]}
    numbers = {_plain(term["numbered"]): int(term["number"]) for term in terms if term["numbered"]}
    variants = [each for each in VARIANTS if _plain(each.name) in words]
    if len(words) + len(numbers) < len(terms) or len(variants) > 1:
        raise Ambiguous(f"{quoted(text)} gives one rule twice. Keep the one that was played.")
    variant = variants[0] if variants else SIX_CARD
    rules = rules.with_house_rules([rule for rule in HOUSE_RULES if rule.word in words])
    target, best_of = numbers.get("to", variant.target), numbers.get("best of", 1)
    return rules._replace(variant=variant, target=target, best_of=best_of)


def _plain(term: str) -> str:
    """Return a rule in the form in which rules are compared: "Five-Card" is "five card"."""
    return term.lower().replace("-", " ")


def _check_title(title: str, rules: Rules) -> None:
    """Refuse a line above the players that seems to be part of the game, and not a title."""
    or_a_title = "or put # before a title."
    word = title.partition(":")[0].lower()
    if ":" in title and (near := get_close_matches(word, _FIELDS, n=1, cutoff=0.75)):
        raise Unreadable(f'Write "{near[0]}:" for {quoted(word)}; {or_a_title}')
    targets = "|".join(map(str, TARGETS))
    for said in pattern(rf"\b(?:to (?:{targets})|best of [0-9]+|{_RULE_WORD})\b").findall(title):
        if _plain(said) not in _plain(" ".join(rules.terms)):
            raise Ambiguous(f'Put {quoted(said)} on a "rules:" line; {or_a_title}')
    if pattern(r"\bdeal(?:s|t|er|ing)\b").search(title):
        raise Ambiguous(f'Say who deals on a "first dealer:" line; {or_a_title}')
    is_a_year = title.isdigit() and len(title) == 4
    if not is_a_year and _could_be_an_entry(title, rules):
        raise Ambiguous(
            f"{quoted(title)} could be an entry. Move it below the header; {or_a_title}"
        )


def _could_be_an_entry(line: str, rules: Rules) -> bool:
    try:
        grammar.read_line(line, History.begin(rules).state)
    except CribError:
        return False
    return True
