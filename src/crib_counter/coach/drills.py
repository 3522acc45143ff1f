"""Hands, cribs and pegging positions to practise on."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from crib_counter.cards import PACK, written
from crib_counter.referee.claims import Claim, judge_card, judge_hand
from crib_counter.referee.mistakes import facts
from crib_counter.referee.play_mistakes import play_mistakes
from crib_counter.rules import SIX_CARD, THIRTY_ONE
from crib_counter.scoring.laying import count_of
from crib_counter.scoring.peg import PlayScore, score_play
from crib_counter.scoring.show import HandScore, score_hand

Question = HandScore | PlayScore


def questions(seed: int) -> Iterator[Question]:
    chance = Random(seed)
    for kind in cycle(("hand", "play", "hand", "crib", "play")):
        if kind == "play":
            yield _position(chance)
        else:
            *hand, starter = chance.sample(PACK, SIX_CARD.kept + 1)
            yield score_hand(hand, starter, crib=kind == "crib")


def judge(question: Question, said: int) -> Claim:
    if isinstance(question, HandScore):
        return judge_hand(question, said)
    return judge_card(question.plays, said)


def _position(chance: Random) -> PlayScore:
    """One count so far. Most cards score nothing, so it seeks one that does, or seems to."""
    length, must_score = chance.randint(3, 5), chance.random() < 0.7
    while True:
        cards = chance.sample(PACK, length)
        if count_of(cards) <= THIRTY_ONE:
            play = score_play(written(cards))
            if play.plays[-1].points if must_score else facts(play_mistakes(play.plays)):
                return play
