"""crib peg."""

from crib_counter.cli.disputing import disputed
from crib_counter.cli.report import Report
from crib_counter.notation.hands import one_claim
from crib_counter.referee.claims import judge_card
from crib_counter.render import output
from crib_counter.render.disputes import play_facts
from crib_counter.render.play import play_json, play_lines
from crib_counter.scoring.peg import score_play


def run(
    text: str,
    players: str,
    last: bool,
    claimed: int | None,
    explain: bool,
    five_card: bool,
    json: bool,
) -> int:
    seats = int(players) if players.isdecimal() and len(players) < 9 else players
    score = score_play(text, players=seats, last=last, five_card=five_card)
    said = one_claim(score.claimed, claimed)
    claim = None if said is None else judge_card(score.plays, said)
    report = Report(play_lines(score, output.width()), play_json(score))
    return disputed(report, claim, play_facts(score.plays) if explain else None).send(json)
