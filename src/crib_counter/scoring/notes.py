"""What a count leaves out: his heels, and whatever hangs on suits that weren't typed."""

from crib_counter.cards import JACK
from crib_counter.english import listed
from crib_counter.rules import HEELS_POINTS, NOBS_POINTS
from crib_counter.scoring.show import HandScore

HEELS = f"A jack starter gives the dealer {HEELS_POINTS} for his heels. That is not in this total."


def notes_on(score: HandScore) -> list[str]:
    heels = HEELS if score.starter and score.starter.rank == JACK else None
    return [note for note in (heels, _flush_note(score), nobs_note(score)) if note]


def nobs_note(score: HandScore) -> str | None:
    if not score.nobs_possible:
        return None
    return f'Nobs would add {NOBS_POINTS}: if the jack is of the starter\'s suit, add "nobs".'


def _flush_note(score: HandScore) -> str | None:
    if not score.flushes_possible:
        return None
    more = listed((flush - score.points_for("flush") for flush in score.flushes_possible), "or")
    cases = [
        'if the hand is one suit, add "flush"'
        if flush == len(score.hand)
        else f'if hand and starter are one suit, add "flush {flush}"'
        for flush in score.flushes_possible
    ]
    return f"A flush would add {more}: {'; '.join(cases)}."
