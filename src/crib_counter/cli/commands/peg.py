"""crib peg."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.api import PlayScore, names_of, score_typed_play
from crib_counter.cli.options import Claimed, Explain, Json, Words
from crib_counter.cli.report import Report
from crib_counter.cli.verdict import disputed
from crib_counter.errors import Ambiguous
from crib_counter.notation.cards import read_cards
from crib_counter.notation.hands import one_claim
from crib_counter.referee.claims import Claim
from crib_counter.render import output
from crib_counter.render.disputes import play_facts
from crib_counter.render.lines import BLANK
from crib_counter.render.play import play_json, play_lines
from crib_counter.rules import SIX_CARD, Variant
from crib_counter.scoring.play import Play
from crib_counter.text import tidy

GROUP = "Count and settle"


def peg(
    plays: Annotated[Words, Argument(metavar="PLAYS", help="Cards as laid, and gos.")] = None,
    players: Annotated[
        str, Option("--players", metavar="N|NAMES", help="How many, or who; the first leads.")
    ] = "2",
    last: Annotated[bool, Option("--last", help="The final card takes its 1.")] = False,
    claim: Claimed = None,
    explain: Explain = False,
    holding: Annotated[
        str | None, Option("--holding", metavar="CARDS", help="Rank the next player's cards.")
    ] = None,
    seen: Annotated[
        str | None, Option("--seen", metavar="CARDS", help="That player's throw, and the starter.")
    ] = None,
    variant: Variant = SIX_CARD,
    json: Json = False,
) -> int:
    """Score the play, card by card, or say which card to lay.

    A card that doesn't fit implies the gos before it. A claim is about the final card.

    \b
    Examples:
      crib peg 4 7 4 J go 5 7 8 9
      crib peg 7 6 8 6 --claim 3
      crib peg 5 5 5 --players Ann,Bob,Cy
      crib peg 4 9 --holding "5 6 q" --seen "k 2 7"
    """
    seats = int(players) if players.isdecimal() and len(players) < 9 else players
    text = " ".join(plays or ())
    if holding is None and seen is not None:
        raise Ambiguous('--seen is for advice. Give the cards in hand too: --holding "5 6 q".')
    if holding is not None and not (text.strip() or last or explain or claim is not None):
        score = PlayScore(Play(names_of(seats, variant), variant, turn=0), ())
    else:
        score = score_typed_play(text, seats, last, variant)
    said = one_claim(score.claimed, claim)
    report = Report(play_lines(score, output.width()) if score.plays else [], play_json(score))
    verdict = None if said is None else Claim(score.plays, said)
    report = disputed(report, verdict, play_facts(score.plays) if explain else None)
    if holding is not None:
        report = _advised(report, score.play, holding, seen or "")
    return report.send(json)


def _advised(report: Report, play: Play, holding: str, seen: str) -> Report:
    from crib_counter.coach.lays import rank_lays, still_held
    from crib_counter.render.lays import lay_json, lay_lines

    known = read_cards(tidy(seen))
    options = rank_lays(play, still_held(play, read_cards(tidy(holding)), known), known)
    lines = lay_lines(play, options, output.width())
    above = [*report.lines, BLANK] if report.lines else []
    return report._replace(lines=[*above, *lines], json=report.json | lay_json(options))
