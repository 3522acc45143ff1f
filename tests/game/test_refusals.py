"""Each refusal of the engine is met by a real line, and tells its reader the cause and the mend."""

import re

import pytest
from helpers import ROOT, WHOLE_PLAY, Keyboard, Sitting

from crib_counter.errors import Refusal
from crib_counter.record.grammar import read_entry
from crib_counter.rules import FIVE_CARD
from crib_counter.table.mends import message_for

# For each kind: the lines before, the line refused, and words of the cause and of the table's mend.
REFUSED = {
    "GameOver": (["set ann 121"], "bob 2", "Ann won", '"rematch"'),
    "GameNotOver": ([], "rematch", "isn't over", "Finish it"),
    "BelowZero": (["a2"], "ann -3", "Ann is on 2", "Check the number"),
    "NoSuchHole": ([], "set ann 122", "no hole 122", "0 to 121"),
    "DealUnderWay": (["cut 2", "7"], "dealer = bob", "Ann as dealer", "Name the dealer"),
    "CutTwice": (["cut 2"], "cut 3", "already 2", '"undo"'),
    "WrongStarter": (["cut 2"], "hand 4 6 8 k cut 3", "2, not 3", "Leave it out"),
    "ShowBegun": (["cut 2", "hand 468k"], "7", "no more cards", "hand"),
    "PlayUnfinished": (["cut 2", "7"], "hand", "Ann's turn", "Lay the rest"),
    "HandUncounted": (WHOLE_PLAY, "next", "Bob's hand", "Count it first"),
    "HandsAllCounted": ([*WHOLE_PLAY, "hand", "hand"], "hand", "Ann's crib is next", "its cards"),
    "NoStarter": ([], "hand 468k", "needs the starter", "cut 5H"),
    "CardsUnknown": (["cut 2"], "hand", "isn't known", "hand 8"),
    "NotTheCardsLaid": (WHOLE_PLAY, "hand 5678", "doesn't match", "crib"),
    "WrongSize": (["cut 2"], "hand 468", "three cards", "Give four"),
    "NothingLed": (["cut 2"], "go", "No card has been laid", "Lead one"),
    "NoGo": (["cut 2", "7"], "go", "no go at 7", "Ann's card"),
    "OutOfTurn": (["cut 2", "7"], "bob: 8", "Ann's turn", "before Bob's"),
    "HandEmpty": (["cut 9", "a a 2 2 3 3 4"], "bob: 4", "all 4 cards", "who laid"),
    "PlayOver": (["cut 9"], "a a 2 2 3 3 4 4 5", "all 8 cards", "typed twice"),
    "NothingToSkip": ([], "play = skipped", "between the cut", "Leave this out"),
    "OneCountOnly": (["cut 9"], "k q 5 7", "its first count", "go"),
}
CORRECTIONS = {
    "NoSuchEntry": (["a2"], "drop 2", "no entry 2", '"log"'),
    "NoLongerFits": (["a2", "ann -2"], "drop 1", "would no longer fit", "drop that entry first"),
    "NoCardToClaim": (["a2"], "claim 2", "laid none", 'type "hand"'),
}
SELECTIONS = {
    "NobodyElse": ("2k4[o", "Nobody else can have laid the 4", "press d"),
    "NotCountedYet": ("2k4[f", "hasn't been counted", "press f"),
}


def test_every_kind_of_refusal_is_tried():
    sources = (path.read_text("utf-8") for path in ROOT.glob("src/crib_counter/**/*.py"))
    raised_in_place = sum(source.count("raise Refusal(") for source in sources)
    assert raised_in_place + len(Refusal.__subclasses__()) == len(
        REFUSED | CORRECTIONS | SELECTIONS
    )


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause_and_its_mend(kind):
    before, line, cause, mend = REFUSED[kind]
    rules = {"variant": FIVE_CARD, "target": 61} if kind == "OneCountOnly" else {}
    history = Sitting(*before, **rules).table.history
    with pytest.raises(Refusal) as raised:
        history.then(read_entry(line, history.state))
    refusal = raised.value
    assert cause in refusal.cause
    assert mend in message_for(refusal).removeprefix(refusal.cause)
    for message in (str(refusal), refusal.at_command_line()):
        assert message.startswith(refusal.cause) and message.endswith(".")
        assert not re.search("undo|rematch|fix|[Tt]ype |[Pp]ress ", message)


@pytest.mark.parametrize("kind", CORRECTIONS)
def test_a_refused_correction_names_its_cause_and_its_mend(kind):
    before, line, cause, mend = CORRECTIONS[kind]
    refusal = Sitting(*before).refused(line)
    assert cause in refusal and mend in refusal


@pytest.mark.parametrize("kind", SELECTIONS)
def test_a_refused_change_of_a_card_names_its_cause_and_its_key(kind):
    keys, cause, mend = SELECTIONS[kind]
    refusal = Keyboard().press(keys)
    assert cause in refusal and mend in refusal
