"""What the advice says of the board, for throws and for lays: its reason, columns and JSON keys."""

from collections.abc import Callable, Mapping, Sequence

from crib_counter.coach.chances import percent
from crib_counter.coach.order import SURE, Chances, R, Race, is_last_street, narrow
from crib_counter.display.lines import Line, fitted, line, text_of
from crib_counter.rules import SKUNKS
from crib_counter.text import listed, sentence

_HEADINGS = ("Wins", "Skunk", "Double")  # these and the keys are in the order of Race.skunk
_KEYS = ("wins", "skunk", "double_skunk")


def board_reason(
    options: Sequence[R], name: Callable[[R], str], cause: Callable[[R, R, Race], str], facts: str
) -> str:
    """Say what put the first of the options first. `name` gives each one's, such as "the 5".

    The reason is the last step of the order that ruled anything out. If the best option for points
    fell at an earlier step, that is told too. `cause` says why one option does better than another
    in a race. The `facts` of the first option's points are added if it was points that decided.
    """
    (best, *level), ruled_out = narrow(options)
    richest = max(options, key=lambda each: round(each.net, 9))
    gain = round(richest.net - best.net, 2)
    last_step = None if level else list(ruled_out)[-1]

    def against(rival: R, race: Race) -> list[str]:
        return [_comparison(best, rival, name(rival), race), cause(best, rival, race), _needs(race)]

    said = []
    for race, worse in ruled_out.items():
        if gain and richest in worse:
            said += against(richest, race)
            said.append(f"For points, {name(richest)} is better by {gain:.2f}.")
        elif race == last_step:
            said += against(max(worse, key=lambda each: each.chances[race]), race)
    if level:
        said += [_points_decided(best, level, name), facts]
    return " ".join(filter(None, said))


def aim(race: Race) -> str:
    """Return what the player hopes to do in a race, such as "escape the skunk"."""
    if not race.skunk:
        return "win"
    return f"escape the {SKUNKS[race.skunk]}" if race.escaping else f"give a {SKUNKS[race.skunk]}"


def _comparison(best: R, rival: R, name: str, race: Race) -> str:
    """Say how the best option's chance in a race stands to that of the rival, which is `name`."""
    chances = [_as_shown(race, each.chances[race]) for each in (best, rival)]
    ours, theirs = map(percent, chances)
    if best.chances[race] == SURE:
        return f"This is sure to {aim(race)}. After {name}, {_chance_name(race)} is {theirs}."
    if ours == theirs:
        ours, theirs = (f"{chance:.1%}" for chance in chances)
    return sentence(f"{_chance_name(race)} is {ours}, against {theirs} for {name}")


def _needs(race: Race) -> str:
    """Say what each player needs, unless the end is too far off for that to explain anything."""
    if not is_last_street(race.score):
        return ""
    ours, theirs = race.needs
    if not race.skunk:
        return f"You need {ours} and the opponent needs {theirs}."
    if race.escaping:
        return f"You need {ours} to escape, and the opponent needs {theirs} to win."
    return f"You need {ours} to win, and the opponent needs {theirs} to escape."


def _points_decided(best: R, level: Sequence[R], name: Callable[[R], str]) -> str:
    """Say that the board can't tell the best option from these others, so that points did."""
    if equal := [name(each) for each in level if round(best.net - each.net, 2) <= 0]:
        return sentence(f"{_some(equal)} would be as good")
    game, *skunks = best.chances
    alike = "also be sure to win" if best.chances[game] == SURE else "win about as often"
    if skunks:
        alike += f", with about the same chance of a {SKUNKS[skunks[-1].skunk]}"
    return sentence(f"{_some(list(map(name, level)))} would {alike}, so go for points")


def _some(names: Sequence[str]) -> str:
    return listed(names, "or") if len(names) <= 2 else f"any of {len(names)} other choices"


def _chance_name(race: Race) -> str:
    """Return the name of the chance that is shown for a race."""
    if not race.skunk:
        return "your chance of winning"
    skunked = "skunked" if race.skunk == 1 else "double-skunked"
    return f"the chance that {'you are' if race.escaping else 'the opponent is'} {skunked}"


def _as_shown(race: Race, chance: float) -> float:
    """Return the chance of the win or of the skunk, given the player's chance in its race."""
    return 1 - chance if race.escaping else chance


def chance_cells(chances: Chances) -> dict[str, str]:
    """Return an option's cells, by their headings. Only what is sure shows as 0% or 100%."""
    cells = {}
    for race, chance in chances.items():
        shown = _as_shown(race, chance)
        cells[_HEADINGS[race.skunk]] = f"{shown:.0%}" if chance == SURE else percent(shown)
    return cells


def chance_keys(chances: Chances) -> dict[str, str]:
    """Return the sentence that explains each column of chances, by its heading."""
    keys = {}
    for race in chances:
        heading = _HEADINGS[race.skunk]
        assumed = "" if race.skunk else ", if the opponent plays for points"
        keys[heading] = f"{heading} is {_chance_name(race)}{assumed}."
    return keys


def chances_json(chances: Chances) -> dict[str, object]:
    found: dict[str, object] = {}
    for race, chance in chances.items():
        found[_KEYS[race.skunk]] = round(_as_shown(race, chance), 3)
        if not race.skunk:
            found["sure"] = chance == SURE
    return found


def options_table(
    rows: Sequence[Mapping[str, str]], width: int, cards: int, spare: Sequence[str]
) -> list[Line]:
    """Return a table whose rows are cells by heading. Its first columns hold `cards`, not figures.

    The `spare` columns are left out one by one, until it fits.
    """
    headings = list(rows[0])
    cells = [headings, *(list(row.values()) for row in rows)]
    align = "<" * cards + ">" * (len(headings) - cards)
    return fitted(cells, align, width, [headings.index(heading) for heading in spare])


def footer(table: Sequence[Line], keys: Mapping[str, str], *notes: str) -> Line:
    """Return the line below a table: the keys of the columns that it had room for, and notes."""
    shown = [keys[heading] for heading in text_of(table[0]).split() if heading in keys]
    return line(" ".join([*shown, *notes]), style="quiet")
