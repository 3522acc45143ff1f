from collections import Counter
from itertools import combinations
from random import Random

import pytest
from independent import scorer

from crib_counter import CribError, parse_cards, score_hand, score_play
from crib_counter.referee.claims import judge_card, judge_hand
from crib_counter.referee.rulebook import find_topic
from crib_counter.referee.topics import TOPICS

TOPIC_NAMES = {topic.name for topic in TOPICS}


@pytest.mark.parametrize(
    ("command", "claimed", "true", "likely"),
    [
        ("count 8 8 9 10 8", 18, 15, "one run too many"),
        ("count 10 J Q Q K", 14, 10, "runs of three counted in place of the longer run"),
        ("count 2 4 4 5 10", 8, 6, "counted twice"),
        ("count 2H 4H 6H 8H KS --crib", 4, 0, "four of a suit counted in the crib"),
        ("count 9 T T J 2", 10, 8, "the pair counted again"),
        ("count 5H 5C TH QC JC", 20, 17, "doubled by a pair outside it"),
        ("count 5H 5C 5D JS 5S", 28, 29, "nobs (J♠) missed"),
        ("count AS AD 6C 7H 8S", 11, 13, "a fifteen (A♠ A♦ 6♣ 7♥) missed"),
        ("peg 7 6 8 6", 3, 0, "the repeated 6 breaks it"),
        ("peg 10 Q K", 3, 0, "it has a gap"),
        ("peg K Q A T K Q A T", 3, 2, "a go or last card added to 31"),
        ("peg 4 6 5", 2, 5, "a run of three (4 6 5) missed"),
    ],
)
def test_a_real_dispute_gets_its_verdict_first_and_its_likely_reason(
    crib, command, claimed, true, likely
):
    run = crib(f"{command} --claim {claimed}")
    assert run.status == 1
    assert f"it is {true}, not {claimed}" in run.out.splitlines()[0]
    assert any(row.startswith("Likely: ") and likely in row for row in run.out.splitlines())
    assert crib(f"{command} --claim {claimed} --json").json["claim"] == {
        "claimed": claimed,
        "verdict": "over" if claimed > true else "under",
        "difference": abs(claimed - true),
    }


def test_a_wrong_claim_ends_with_what_happens_now_and_the_rule(crib):
    over = crib("peg 7 6 8 6 --claim 3").out
    assert "in strict play the opponent also takes 3" in over
    assert "crib rules runs in the play (ACC rule 1.7)" in over
    assert "the 6 stands" in crib("count 23kkq --claim 6").out
    assert "What now" not in crib("count 23kkq --claim 8").out


def test_nineteen_means_nothing(crib):
    run = crib("count TH JH 2D 7H KS --claim 19 --json")
    assert (run.status, run.json["claim"]["verdict"]) == (0, "correct")


@pytest.mark.parametrize("claimed", [25, 26, 27, 30])
def test_an_impossible_score_is_called_so(crib, claimed):
    assert f"{claimed} is impossible" in crib(f"count 4 4 5 6 6 --claim {claimed}").out


@pytest.mark.parametrize(
    ("cards", "claimed", "suits"),
    [
        ("555J 5H", 29, "the jack is in hearts"),
        ("555JS 5", 29, "the starter is in spades"),
        ("2D 4 6 8 K", 4, "all four in the hand are diamonds"),
        ("2 4 6 8 K", 5, "all five cards are one suit"),
    ],
)
def test_a_claim_that_suits_would_decide_says_which(crib, cards, claimed, suits):
    run = crib(f"count {cards} --claim {claimed} --json")
    assert (run.status, run.json["claim"]["verdict"]) == (0, "depends_on_suits")
    assert suits in run.json["claim_note"]


@pytest.mark.parametrize(
    ("command", "facts"),
    [
        ("count 2H 4H 6H 8H KS --crib", ["a crib needs all five"]),
        ("count 2H 4H 6H 8S QH", ["all four in the hand must match"]),
        ("count QH KS AD 3C 7H", ["the ace is always low", "don't pair"]),
        ("count AH 2D 3C 4S 8H", ["shorter runs inside"]),
        ("count 2H 3D 3C 4S 8H", ["already includes its pair"]),
        ("count JD 2H 4C 8S 6H", ["isn't nobs"]),
        ("count 2C 4D 6H 8S JD", ["nobody's nobs"]),
        ("count 2C 4D 6H 8S KD", []),
        ("peg 7 6 8 6", ["repeated 6", "don't all touch"]),
        ("peg 2 3 5", ["has a gap"]),
        ("peg 2 3 9 4", ["9 comes between"]),
        ("peg K 7 9 9", ["nothing carries over a restart"]),
        ("peg K 7 5 9", ["no go or last card on top"]),
        ("peg K 9 3 go A 6 go", ["paid once"]),
        ("peg 2H 6H KH", ["no flush in the play"]),
        ("peg 2 7", []),
    ],
)
def test_explain_gives_only_what_applies_to_these_cards(crib, command, facts):
    explained = crib(f"{command} --explain --json").json["explain"]
    assert len(explained) == len(facts), explained
    assert all(fact in said for fact, said in zip(facts, explained, strict=True))


def sequences(cards, size):
    return sum(map(scorer.in_sequence, combinations(cards, size)))


def round_the_corner(cards):
    """The run points for one who lets runs wrap."""
    for size in (5, 4, 3):
        wraps = [{(low + n) % 13 for n in range(size)} for low in range(13)]
        sets = [{scorer.rank(card) % 13 for card in some} for some in combinations(cards, size)]
        if runs := sum(some in wraps for some in sets):
            return runs * size
    return 0


def added_in_show(name, hand, starter):
    """What each misconception adds, worked out afresh from the cards."""
    cards, found = [*hand, starter], scorer.items(hand, starter)
    runs = [some for kind, some, _ in found if kind == "run"]
    run_points, run_ranks = sum(map(len, runs)), {card[0] for run in runs for card in run}
    pairs = [some[0][0] for kind, some, _ in found if kind == "pair"]
    tens = [card for card in cards if scorer.value(card) == 10]
    unlike = sum(a[0] != b[0] for a, b in combinations(tens, 2))
    four_alike = 4 in Counter(card[1] for card in cards).values()
    sums = {sum(map(scorer.value, some)) for n in (2, 3, 4, 5) for some in combinations(cards, n)}
    spans = [sorted(map(scorer.rank, some)) for some in combinations(cards, 3)]
    return {
        "crib_flush": 4 * four_alike,
        "starter_flush": 4 * four_alike,
        "long_flush": 1 * four_alike,
        "starter_nobs": 1 * (starter[0] == "J"),
        "heels": 2 * (starter[0] == "J"),
        "wrong_jack": 1 * any(card[0] == "J" and card[1] != starter[1] for card in hand),
        "ace_high": round_the_corner(cards) - run_points,
        "pair_again": 2 * sum(rank in run_ranks for rank in pairs),
        "threes_instead": 3 * sequences(cards, 3) - run_points,
        "threes_too": 3 * sequences(cards, 3),
        "one_shorter": 3 * (sequences(cards, 4) > 0),
        "outside_pair": run_points * any(rank not in run_ranks for rank in pairs),
        "extra_run": len(runs[0]) if runs else 0,
        "ten_pair": 2 * (unlike > 0),
        "ten_pairs": 2 * unlike,
        "fifteen_twice": 2 * (15 in sums),
        "near_fifteen": 2 * bool(sums & {14, 16}),
        "gap": 3 * any(a < b < c == a + 3 for a, b, c in spans),
    }[name]


def test_each_reason_offered_for_a_hand_yields_the_number_claimed():
    chance, offered = Random(3), set()
    for number in range(900):
        ranks = chance.choice(["A23456789TJQK", "A2TJQK", "45678"])
        pack = [c for c in scorer.PACK if c[0] in ranks and (number % 3 or c[1] in "HS")]
        *hand, starter = chance.sample(pack, 5)
        crib = number % 4 == 0
        *cards, cut = parse_cards(" ".join([*hand, starter]))
        score, true = score_hand(cards, cut, crib), scorer.total(hand, starter, crib)
        for claimed in {*range(max(0, true - 7), true + 13)} - {19}:
            for reason in judge_hand(score, claimed).reasons:
                names = [mistake.name for mistake in reason.mistakes]
                added = sum(added_in_show(name, hand, starter) for name in names)
                assert true + added - sum(item.points for item in reason.missed) == claimed, reason
                assert all(score.of_kind(item.kind) for item in reason.missed)
                assert all(mistake.topic in TOPIC_NAMES for mistake in reason.mistakes)
                offered.update(names)
    assert len(offered) == 18


def added_in_play(name, cards, start):
    """Each amount that a misconception could add to the last of `cards`."""
    pile = cards[start:]
    count, true = sum(map(scorer.value, pile)), scorer.laid_points(pile)
    bare = true - 2 * (count in (15, 31))
    tails = [pile[-size:] for size in range(2, len(pile) + 1)]
    run = max([0, *(len(tail) for tail in tails if scorer.in_sequence(tail))])
    ranks = [[scorer.rank(card) for card in tail] for tail in tails]
    repeats = [r for r in ranks if 3 <= len(set(r)) == max(r) - min(r) + 1 < len(r)]
    alike = sum(card[0] == pile[-1][0] for card in pile)
    whole = scorer.laid_points(cards) - 2 * (sum(map(scorer.value, cards)) in (15, 31))
    paired = bare - run
    return {
        "go_on_31": {1} if count == 31 else set(),
        "go_twice": {1},
        "go_too_soon": {1} if 21 < count < 31 else set(),
        "repeat": {len(set(r)) - run for r in repeats},
        "repeat_counted": {len(r) - run for r in repeats},
        "double_run": {2 * len(set(r)) + 2 - bare for r in repeats},
        "gap": {len(r) - run for r in ranks if len(set(r)) == len(r) == max(r) - min(r)},
        "ace_high": {round_the_corner(tail) - run for tail in tails},
        "interrupted": {len(t) - 1 - run for t in tails if sequences(t, len(t) - 1)},
        "shorter_run": {run - 1},
        "apart": {alike * (alike - 1) - paired},
        "ten_pair": {len(r) * (len(r) - 1) - paired for r in ranks if min(r) >= 10},
        "restart": {whole - bare} if start else set(),
        "flush": {len(tail) for tail in tails if len({card[1] for card in tail}) == 1},
    }[name]


def test_each_reason_offered_for_a_card_yields_the_number_claimed():
    chance, offered = Random(4), set()
    for _ in range(1500):
        ranks = chance.choice(["A23456", "A2TJQK", "56789"])
        cards = chance.sample([c for c in scorer.PACK if c[0] in ranks], chance.randint(2, 8))
        laid = score_play(" ".join(cards)).plays
        start = max(at for at, each in enumerate(laid) if each.count == each.card.value)
        for claimed in range(13):
            for reason in judge_card(laid, claimed).reasons:
                added = sum(mistake.extra for mistake in reason.mistakes)
                missed = sum(item.points for item in reason.missed)
                assert laid[-1].points + added - missed == claimed
                for mistake in reason.mistakes:
                    assert mistake.extra in added_in_play(mistake.name, cards, start), (
                        cards,
                        reason,
                    )
                    assert mistake.topic in TOPIC_NAMES
                    offered.add(mistake.name)
    assert len(offered) == 14


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("nibs", "heels"),
        ("knobs", "nobs"),
        ("lurch", "skunk"),
        ("box", "crib"),
        ("Last Card", "go"),
        ("mugins", "muggins"),
        ("renig", "renege"),
        ("flsuh", "flush"),
        ("runs-in-the-play", "runs in the play"),
        ("what is a double skunk?", "skunk"),
        ("over", "overpegging"),
    ],
)
def test_a_topic_is_found_by_the_words_people_use(words, topic):
    assert find_topic(words).name == topic


def test_no_word_leads_to_two_topics():
    for topic in TOPICS:
        for words in (topic.name, *topic.aliases.split(", ")):
            assert find_topic(words) is topic


def test_an_unknown_topic_is_refused():
    with pytest.raises(CribError, match="No rule is about"):
        find_topic("zzz")


def test_every_topic_has_an_example_and_a_source(crib):
    topics = crib("rules --json").json["topics"]
    assert all(topic["examples"][0] and topic["source"] for topic in topics)
    assert "house rule" in crib("rules double skunk").out
    assert "wording not confirmed" in crib("rules overpegging").out


def test_the_basics_are_one_deal_from_one_pack():
    play, pone, dealer, box = (example.cards.split() for example in find_topic("basics").examples)
    laid = score_play(" ".join(play)).plays
    for seat, hand in enumerate((pone, dealer)):
        assert {str(each.card) for each in laid if each.seat == seat} == set(hand[:4])
    assert len({*pone, *dealer, *box}) == 13
