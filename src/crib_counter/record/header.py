"""The top of a record: its format, date, players and rules."""

from datetime import datetime

from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.language.commands import table_names
from crib_counter.language.reading import read_date
from crib_counter.language.writing import write_date
from crib_counter.notation.names import full_name, read_player, split_names
from crib_counter.rules import Rules, variant_of
from crib_counter.text import pattern, quoted

FORMAT = 1
_FIELD = pattern(r"(crib record|date|players|(?:first )?dealer|rules) ?:[ ,;]*(.*)")
_RULE = pattern(r"(?:(to|best[ -]of) ?([0-9]+)|(six[ -]card|five[ -]card|strict|muggins))[ ,;]*")


class NewerFormat(Unreadable):
    """Nothing in such a record can be trusted to mean what it seems to."""


def write_header(rules: Rules, date: datetime | None) -> list[str]:
    return [
        f"crib record: {FORMAT}",
        *([f"date: {write_date(date)}"] if date else []),
        f"players: {', '.join(rules.players)}",
        f"first dealer: {rules.players[rules.first_dealer]}",
        f"rules: {', '.join(rules.terms)}",
    ]


def players_named(line: str) -> list[str]:
    """The names, if this is a header's line of players."""
    found = _FIELD.fullmatch(line)
    return split_names(found[2]) if found and found[1].lower() == "players" else []


class Header:
    """Gathers a header a line at a time, so that a fault belongs to its line."""

    def __init__(self) -> None:
        self.date: datetime | None = None
        self._rules = Rules(())
        self._seen: set[str] = set()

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
        self._seen.add(field)
        if field == "crib record":
            _check_format(value)
        elif field == "date":
            self.date = read_date(value)
        elif field == "players":
            self._rules = self._rules._replace(players=table_names(split_names(value))).checked()
        elif field == "first dealer":
            self._rules = self.rules._replace(first_dealer=read_player(value, self.rules.players))
        else:
            self._rules = _with_rules(self._rules, value).checked()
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
            f"{quoted(unknown)} is not a rule. "
            "Use six-card, five-card, to 61, to 121, best of 3, strict or muggins."
        )
    said = {
        (found[1] or found[3]).lower().replace("-", " "): int(found[2] or 0)
        for found in _RULE.finditer(text)
    }
    if len(said) < len(_RULE.findall(text)) or {"six card", "five card"} <= set(said):
        raise Ambiguous(f"{quoted(text)} gives one rule twice. Keep the one that was played.")
    variant = variant_of("five card" in said)
    return rules._replace(
        variant=variant,
        target=said.get("to", variant.target),
        best_of=said.get("best of", 1),
        strict="strict" in said,
        muggins="muggins" in said,
    )
