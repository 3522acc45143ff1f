"""Summing up a record's games. docs/book.md says what counts towards each figure."""

from collections import defaultdict
from collections.abc import Iterator

from crib_counter.book.provenance import origin_in, rename_in, slots
from crib_counter.book.summaries import BEST_KEPT, BestHand, Figures, Side, Summary
from crib_counter.cards import faces
from crib_counter.coach.starters import luck_of_cut
from crib_counter.display.standing import standing_json
from crib_counter.game.results import game_points, skunk, spread
from crib_counter.game.state import Deal, State
from crib_counter.record.contents import Record
from crib_counter.rules import SIX_CARD


def summaries_of(record: Record) -> list[Summary]:
    """Return a summary of each game, without its file and time, which the cache fills in."""
    games = record.history.games
    comments = [text for _, text in record.comments]
    origins = filter(None, (origin_in(text, record.order, games[0].date) for text in comments))
    renames = sorted(set(filter(None, map(rename_in, comments))))
    return [
        Summary(
            file="",
            changed=0,
            order=record.order,
            number=game.number,
            games=len(games),
            written_date=game.date.isoformat() if game.date else None,
            players=list(game.rules.players),
            target=game.rules.target,
            sides=[_side(game, side) for side in game.rules.sides],
            winner=game.winner,
            figures=[_figures(game, seat) for seat in range(len(game.rules.players))],
            standing=standing_json(game),
            origin=next(origins, None) if game.number == 1 else None,
            renames=renames,
            slot=slot,
        )
        for game, slot in zip(games, slots(comments), strict=False)
    ]


def _side(game: State, side: int) -> Side:
    score = game.pegs[side].score if game.scores_known else None
    partners = list(game.rules.partners(side))
    return Side(partners, score, skunk(game, side), game_points(game, side), spread(game, side))


def _figures(game: State, seat: int) -> Figures:
    deals = game.all_deals
    values = defaultdict(list)
    for deal in _whole_deals(game):
        for key, points in _towards_means(deal, seat):
            values[key].append(points)
    shown = [
        (score, score.starter)
        for deal in deals
        for count in deal.counts
        if count.seat == seat and (score := count.score) and score.starter
    ]
    luck = [luck_of_cut(score, starter) for score, starter in shown if not score.crib]
    claims = [claim for deal in deals for who, claim in deal.claims if who == seat]
    best = sorted(shown, key=lambda each: -each[0].total)[:BEST_KEPT]
    return Figures(
        sums={key: (sum(points), len(points)) for key, points in values.items()},
        luck=(sum(luck), len(luck)),
        missed=sum(claim.difference for claim in claims if claim.verdict == "under"),
        best=[
            BestHand(
                s.total, list(map(str, s.hand)), str(cut), s.crib, f"{faces(s.hand)} | {cut.face}"
            )
            for s, cut in best
        ],
    )


def _whole_deals(game: State) -> tuple[Deal, ...]:
    """Return the deals of a six-card game, but not a last one that was cut short."""
    if game.rules.variant != SIX_CARD:
        return ()
    ended_on_crib = any(count.crib for count in game.deal.counts)
    return game.all_deals if ended_on_crib else tuple(game.deals)


def _towards_means(deal: Deal, seat: int) -> Iterator[tuple[str, int]]:
    """Yield what a player took in a deal, each figure with its key in USUAL."""
    role = "dealer" if seat == deal.dealer else "pone"
    for count in deal.counts:
        if count.seat == seat:
            yield "crib" if count.crib else f"hand_as_{role}", count.points
    pegged = [award for award in deal.awards if award.source in ("play", "heels")]
    # Plain points are known to be the play's only if a hand was counted after them.
    by_points = deal.skipped or any(award.source == "play" for award in pegged)
    if deal.play.over or (by_points and any(not count.crib for count in deal.counts)):
        yield f"pegging_as_{role}", sum(award.points for award in pegged if award.seat == seat)
