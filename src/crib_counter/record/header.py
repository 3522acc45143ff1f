"""The top of a record: its format, date, players and rules."""

from datetime import datetime

from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.notation.dates import read_date, write_date
from crib_counter.notation.names import full_name, read_player, split_names
from crib_counter.record.grammar import seat_names
from crib_counter.rules import VARIANTS, Rules
from crib_counter.text import pattern, quoted

FORMAT = 2
_FIELD = pattern(r"(crib record|date|players|(?:first )?dealer|rules) ?:[ ,;]*(.*)")
_BARE_RULES = "|".join(
    [
        *(each.name.replace("-", "[ -]") for each in VARIANTS),
        "strict",
        "muggins",
        "skunks[ -]double",
    ]
)
_RULE = pattern(rf"(?:(to|best[ -]of) ?([0-9]+)|({_BARE_RULES}))[ ,;]*")


class NewerFormat(Unreadable):
    """Nothing in such a record can be trusted to mean what it seems to."""


def write_header(rules: Rules, date: datetime | None, newer_entries: bool) -> list[str]:
    """In the oldest format that holds the game, so that as many releases as can will open it."""
    return [
        f"crib record: {FORMAT if newer_entries or rules.skunks_double else 1}",
        *([f"date: {write_date(date)}"] if date else []),
        f"players: {', '.join(rules.players)}",
        f"first dealer: {rules.players[rules.first_dealer]}",
        f"rules: {', '.join(rules.terms)}",
    ]


class Header:
    """Gathers a header a line at a time, so that a fault belongs to its line."""

    def __init__(self, rules: Rules | None = None, date: datetime | None = None) -> None:
        """`rules` and `date` stand for whatever the header doesn't say."""
        self.date = date
        self._rules = rules or Rules(())
        self._seen: set[str] = set()

    @property
    def begun(self) -> bool:
        return bool(self._seen)

    @property
    def names_players(self) -> bool:
        return "players" in self._seen

    @property
    def rules(self) -> Rules:
        if not self._rules.players:
            raise Unreadable(
                'A record starts with "players: Ann, Bob". Put # before a title or a comment.'
            )
        return self._rules

    def take(self, line: str) -> bool:
        """Whether the line belongs to the header."""
        found = _FIELD.fullmatch(line)
        if not found:
            return False
        field, value = found[1].lower(), found[2]
        if field == "dealer":
            if full_name(field, self._rules.players) is not None:
                return False  # a card, laid by a player of that name
            field = "first dealer"
        if field in self._seen:
            raise Unreadable(f'"{field}:" is given twice. Keep one.')
        if field == "crib record":
            _check_format(value)
        elif field == "date":
            self.date = read_date(value)
        elif field == "players":
            self._rules = self._rules._replace(players=seat_names(split_names(value))).checked()
        elif field == "first dealer":
            self._rules = self.rules._replace(first_dealer=read_player(value, self.rules.players))
        else:
            self._rules = _with_rules(self._rules, value).checked()
        self._seen.add(field)
        return True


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
            f"{quoted(unknown)} is not a rule. Use {', '.join(each.name for each in VARIANTS)}, "
            "to 61, to 121, best of 3, strict, muggins or skunks double."
        )
    said = {
        (found[1] or found[3]).lower().replace("-", " "): int(found[2] or 0)
        for found in _RULE.finditer(text)
    }
    variants = [each for each in VARIANTS if each.name.replace("-", " ") in said]
    if len(said) < len(_RULE.findall(text)) or len(variants) > 1:
        raise Ambiguous(f"{quoted(text)} gives one rule twice. Keep the one that was played.")
    variant = (variants or VARIANTS)[0]
    return rules._replace(
        variant=variant,
        target=said.get("to", variant.target),
        best_of=said.get("best of", 1),
        strict="strict" in said,
        muggins="muggins" in said,
        skunks_double="skunks double" in said,
    )
