"""The header of a saved game: its format, date, players and rules."""

from collections.abc import Callable, Sequence
from datetime import datetime
from difflib import get_close_matches
from itertools import chain

from crib_counter.errors import Ambiguous, CribError, Unreadable
from crib_counter.files import Lines, split_comment
from crib_counter.game.history import History
from crib_counter.notation.dates import read_date, write_date
from crib_counter.notation.names import (
    folded,
    full_name,
    has_versus,
    listed_names,
    read_player,
    split_names,
)
from crib_counter.notation.words import any_of
from crib_counter.record.grammar import read_line, seat_names
from crib_counter.rules import HOUSE_RULES, TARGETS, VARIANTS, Rules
from crib_counter.text import LINE_LIMIT, pattern, quoted

FORMAT = 3  # the newest that this crib reads
STARTS_WITH_PLAYERS = 'A record starts with "players: Ann, Bob".'
_FIELDS = ("crib record", "date", "players", "first dealer", "dealer", "rules")
_FIELD = pattern(rf"({'|'.join(_FIELDS)})( ?[:,;]| )[ ,;]*(.*)")
_RULE_WORDS = [*(each.name for each in VARIANTS), *(each.word for each in HOUSE_RULES)]
_BARE_RULES = any_of(_RULE_WORDS)
_RULE = pattern(rf"(?:(to|best[ -]of) ?([0-9]+)|({_BARE_RULES}))[ ,;]*")


class NewerFormat(Unreadable):
    """A newer crib saved the game, so none of it can be trusted to mean what it seems to."""


def write_header(rules: Rules, date: datetime | None, entries_need: int) -> list[str]:
    """Return a header in the oldest format that holds the game, so older releases can open it."""
    oldest = max([entries_need, *(rule.first_format for rule in rules.house_rules)])
    return [
        f"crib record: {oldest}",
        *([f"date: {write_date(date)}"] if date else []),
        f"players: {', '.join(rules.players)}",
        f"first dealer: {rules.players[rules.first_dealer]}",
        f"rules: {', '.join(rules.terms)}",
    ]


def _check_title(title: str, rules: Rules) -> None:
    """Refuse a line above the players that seems to be part of the game, and not a title."""
    word = title.partition(":")[0].lower()
    if ":" in title and (near := get_close_matches(word, _FIELDS, 1, cutoff=0.75)):
        raise Unreadable(f'Write "{near[0]}:" for {quoted(word)}; or put # before a title.')
    agreed = " ".join(rules.terms).replace("-", " ")
    targets = "|".join(map(str, TARGETS))
    for said in pattern(rf"\b(?:to (?:{targets})|best of [0-9]+|{_BARE_RULES})\b").findall(title):
        if said.lower().replace("-", " ") not in agreed:
            raise Ambiguous(f'Put {quoted(said)} on a "rules:" line; or put # before a title.')
    if pattern(r"\bdeal(?:s|t|er|ing)\b").search(title):
        raise Ambiguous('Say who deals on a "first dealer:" line; or put # before a title.')
    try:
        read_line(title, History.begin(rules).state)
    except CribError:
        return
    if not (title.isdigit() and len(title) == 4):  # a year
        raise Ambiguous(
            f"{quoted(title)} could be an entry. Move it below the header; or put # before a title."
        )


class Header:
    """Reads the header of a saved game, or of a game that is piped in.

    `rules` and `date` stand for whatever the header leaves out. `file` is all of a file's lines;
    a pipe has none, and may hold the table's commands. With `pairs_as_one`, "Ann & Cy" is a name.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        date: datetime | None = None,
        file: Sequence[tuple[int, str]] = (),
        pairs_as_one: bool = False,
    ) -> None:
        self.rules, self.date = rules or Rules(()), date
        self.line_number = 0  # of the line being read, which is the one that a refusal is about
        self.taken: list[tuple[int, str]] = []  # the header's own lines
        self._file, self._pairs_as_one = file, pairs_as_one
        self._seen: set[str] = set()
        self._dealer = ""  # who may be named before the players are

    def read(
        self, lines: Lines, most_titles: int = 0, check: Callable[[Rules], None] | None = None
    ) -> Lines:
        """Take the header from the start of the lines, and return the other lines.

        Titles may stand above the players, and come back as comments. `check` is given the rules
        after each line of the header. If no players are named, `rules` is left with none.
        """
        left: list[tuple[int, str]] = []
        titles: list[tuple[int, str]] = []
        for number, raw in lines:
            self.line_number = number
            try:
                text, comment = split_comment(raw)
                in_header = not text or self._take(text)
            except CribError:
                if self._seen or not self.rules.players:
                    raise
                text, in_header = raw, False  # it may be a command, such as "rules: nobs"
            if not in_header and (self.rules.players or len(titles) == most_titles):
                left.append((number, raw))
                break
            left.append((number, comment))
            if not in_header:
                titles.append((number, text))
                left.append((number, f"# {text}"[:LINE_LIMIT]))
            elif text:
                self.taken.append((number, text))
                if check:
                    check(self.rules)
        for self.line_number, title in titles:
            if self.rules.players:
                _check_title(title, self.rules)
            elif self._file:
                raise Unreadable(f"{quoted(title)} comes too soon. {STARTS_WITH_PLAYERS}")
        return chain(left, lines)

    def _take(self, line: str) -> bool:
        """Read the line if it belongs to the header, and return whether it does."""
        found = _FIELD.fullmatch(line)
        if not found:
            return False
        field, mark, value = found[1].lower(), found[2].strip(), found[3]
        if mark != ":":
            is_command = not self._file and not (mark and self._seen)
            named = any(folded(name).startswith(folded(field)) for name in self.rules.players)
            if named or value.startswith("=") or (is_command and field in ("rules", "dealer")):
                return False  # an entry or a command that starts with the same word
        if field == "dealer":
            if full_name(field, self.rules.players) is not None:
                return False  # a card, laid by a player of that name
            field = "first dealer"
        if field in self._seen:
            raise Unreadable(f'"{field}:" is given twice. Keep one.')
        try:
            self._set(field, value)
        except CribError:
            if mark or self._seen:
                raise
            return False  # a title, like "Date night"
        self._seen.add(field)
        return True

    def _set(self, field: str, value: str) -> None:
        if field == "crib record":
            _check_format(value)
        elif field == "date":
            self.date = read_date(value, self.date.date() if self.date else None)
        elif field == "players":
            self.rules = self.rules._replace(players=seat_names(self._names(value))).checked()
        elif field == "first dealer":
            self._dealer = value
        else:
            self.rules = _with_rules(self.rules, value).checked()
        if self.rules.players and "first dealer" in (field, *self._seen):
            dealer = read_player(self._dealer, self.rules.players)
            self.rules = self.rules._replace(first_dealer=dealer)

    def _names(self, value: str) -> list[str]:
        """Return the players. "Ann & Cy" are partners, unless the game uses that as one name."""
        seats = split_names(value)
        names = listed_names(value) if "," in value or ";" in value else seats
        joined = [folded(name) for name in names if name not in seats]
        if self._pairs_as_one or ("crib record" in self._seen and any(map(has_versus, names))):
            as_one = True  # the second case is a name such as Mary V Smith, which crib saved
        elif self._file:
            later = (raw for number, raw in self._file if joined and number > self.line_number)
            as_one = any(name in folded(raw.split("#")[0]) for raw in later for name in joined)
        else:
            as_one = "crib record" in self._seen or tuple(names) == self.rules.players
        return names if joined and as_one else seats


def _check_format(value: str) -> None:
    if not (value.isascii() and value.isdigit() and int(value)):
        raise Unreadable(f'{quoted(value)} is not a format. Write "crib record: {FORMAT}".')
    if int(value) > FORMAT:
        raise NewerFormat(
            f"This record is in format {value}, from a newer crib; this one reads up to format "
            f"{FORMAT}. Update crib to open it."
        )


def _with_rules(rules: Rules, text: str) -> Rules:
    if unknown := _RULE.sub("", text).strip(" ,;"):
        raise Unreadable(
            f"{quoted(unknown)} is not a rule. "
            f"Use {', '.join(_RULE_WORDS)}, to 61, to 121 or best of 3."
        )
    said = {
        (found[1] or found[3]).lower().replace("-", " "): int(found[2] or 0)
        for found in _RULE.finditer(text)
    }
    variants = [each for each in VARIANTS if each.name.replace("-", " ") in said]
    if len(said) < len(_RULE.findall(text)) or len(variants) > 1:
        raise Ambiguous(f"{quoted(text)} gives one rule twice. Keep the one that was played.")
    variant = (variants or VARIANTS)[0]
    rules = rules.with_house_rules([rule for rule in HOUSE_RULES if rule.word in said])
    target, best_of = said.get("to", variant.target), said.get("best of", 1)
    return rules._replace(variant=variant, target=target, best_of=best_of)
