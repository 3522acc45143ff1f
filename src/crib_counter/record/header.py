"""The top of a record: its format, date, players and rules."""

from collections.abc import Sequence
from datetime import datetime
from difflib import get_close_matches

from crib_counter.errors import Ambiguous, CribError, Unreadable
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
from crib_counter.text import pattern, quoted

FORMAT = 2
STARTS_WITH_PLAYERS = 'A record starts with "players: Ann, Bob".'
_FIELDS = ("crib record", "date", "players", "first dealer", "dealer", "rules")
_FIELD = pattern(rf"({'|'.join(_FIELDS)})( ?[:,;]| )[ ,;]*(.*)")
_PLAYERS = pattern(r"[^\w#]*players\b")
_RULE_WORDS = [*(each.name for each in VARIANTS), *(each.word for each in HOUSE_RULES)]
_BARE_RULES = any_of(_RULE_WORDS)
_RULE = pattern(rf"(?:(to|best[ -]of) ?([0-9]+)|({_BARE_RULES}))[ ,;]*")


class NewerFormat(Unreadable):
    """Nothing in such a record can be trusted to mean what it seems to."""


def write_header(rules: Rules, date: datetime | None, entries_need: int) -> list[str]:
    """In the oldest format that holds the game, so that as many releases as can will open it."""
    oldest = max([entries_need, *(rule.first_format for rule in rules.house_rules)])
    return [
        f"crib record: {oldest}",
        *([f"date: {write_date(date)}"] if date else []),
        f"players: {', '.join(rules.players)}",
        f"first dealer: {rules.players[rules.first_dealer]}",
        f"rules: {', '.join(rules.terms)}",
    ]


def is_players_line(line: str) -> bool:
    return _PLAYERS.match(line) is not None


def check_title(title: str, rules: Rules) -> None:
    """What stands above a header is a title, unless it seems to be a part of the game."""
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
    """Gathers a header a line at a time, so that a fault belongs to its line."""

    def __init__(
        self,
        rules: Rules | None = None,
        date: datetime | None = None,
        later: Sequence[str] | None = None,
    ) -> None:
        """`rules` and `date` stand for whatever the header doesn't say.

        `later` is a file's lines below its players. A pipe has none, and may hold commands.
        """
        self.date = date
        self._rules = rules or Rules(())
        self._later = later
        self._seen: set[str] = set()
        self._dealer = ""  # may be named before the players are

    @property
    def begun(self) -> bool:
        return bool(self._seen)

    @property
    def names_players(self) -> bool:
        return "players" in self._seen

    @property
    def rules(self) -> Rules:
        if not self._rules.players:
            raise Unreadable(STARTS_WITH_PLAYERS)
        return self._rules

    def take(self, line: str) -> bool:
        """Whether the line belongs to the header."""
        found = _FIELD.fullmatch(line)
        if not found:
            return False
        field, mark, value = found[1].lower(), found[2].strip(), found[3]
        if mark != ":":
            is_command = self._later is None and not (mark and self.begun)
            named = any(folded(name).startswith(folded(field)) for name in self._rules.players)
            if named or value.startswith("=") or (is_command and field in ("rules", "dealer")):
                return False  # an entry or a command that starts with the same word
        if field == "dealer":
            if full_name(field, self._rules.players) is not None:
                return False  # a card, laid by a player of that name
            field = "first dealer"
        if field in self._seen:
            raise Unreadable(f'"{field}:" is given twice. Keep one.')
        try:
            self._set(field, value)
        except CribError:
            if mark or self.begun:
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
            self._rules = self._rules._replace(players=seat_names(self._names(value))).checked()
        elif field == "first dealer":
            self._dealer = value
        else:
            self._rules = _with_rules(self._rules, value).checked()
        if self._rules.players and "first dealer" in (field, *self._seen):
            dealer = read_player(self._dealer, self._rules.players)
            self._rules = self._rules._replace(first_dealer=dealer)

    def _names(self, value: str) -> list[str]:
        """Ann & Cy are partners, unless the game treats that as one player's name."""
        seats = split_names(value)
        names = listed_names(value) if "," in value or ";" in value else seats
        joined = [folded(name) for name in names if name not in seats]
        if "crib record" in self._seen and any(map(has_versus, names)):
            as_one = True  # Mary V Smith, as crib saved her
        elif self._later is not None:
            said = (folded(line.partition("#")[0]) for line in self._later if joined)
            as_one = any(name in line for line in said for name in joined)
        else:
            as_one = "crib record" in self._seen or tuple(names) == self._rules.players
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
