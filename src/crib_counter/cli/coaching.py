"""crib discard and crib odds."""

from crib_counter.cli.report import Report
from crib_counter.coach.cribs import throw_values
from crib_counter.coach.discards import opponent_habits, rank_throws
from crib_counter.coach.odds import score_counts
from crib_counter.errors import Ambiguous
from crib_counter.notation.cards import read_cards
from crib_counter.render import advice, output
from crib_counter.text import tidy


def run_discard(text: str, dealer: bool, pone: bool, opponent: str, json: bool) -> int:
    if dealer == pone:
        raise Ambiguous("Whose crib is it? Give one of --dealer (yours) and --pone (theirs).")
    options = rank_throws(read_cards(tidy(text)), dealer, skilled=opponent == "skilled")
    lines = advice.discard_lines(options, dealer, opponent, output.width())
    return Report(lines, advice.discard_json(options, dealer, opponent)).send(json)


def run_odds(crib: bool, throws: bool, json: bool) -> int:
    if crib and throws:
        raise Ambiguous("--crib and --throws are different tables. Ask for one at a time.")
    if throws:
        tables = {
            "own": throw_values(opponent_habits(dealer=True)),
            "opponent": throw_values(opponent_habits(dealer=False)),
        }
        return Report(advice.throws_lines(tables, output.width()), advice.throws_json(tables)).send(
            json
        )
    counts = score_counts(crib)
    return Report(advice.odds_lines(counts, crib, output.width()), advice.odds_json(counts)).send(
        json
    )
