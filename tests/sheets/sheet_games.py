"""Reading a sheet whose rows are set apart by " / ", and telling its games in a line."""

from result_promises import read

from crib_counter import CribError


def said(result):
    names = ["&".join(side) for side in result.sides]
    if result.scores:
        return " ".join(f"{name} {n}" for name, n in zip(names, result.scores, strict=True))
    winner = names.pop(result.winner)
    return f"{winner} {('beat', 'skunked', 'double-skunked')[result.skunk]} {' '.join(names)}"


def sheet(rows, **options):
    return read(rows.replace(" / ", "\n"), **options)


def games(rows, **options):
    found = sheet(rows, **options)
    assert not found.faults
    days = (f"{game.date:%Y-%m-%d} " if game.date else "" for game in found.games)
    return "; ".join(day + said(game.result) for day, game in zip(days, found.games, strict=True))


def refusal(rows, **options):
    try:
        return " ".join(sheet(rows, **options).faults)
    except CribError as error:
        return str(error)
