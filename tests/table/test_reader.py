"""What each line means, and the slips that must never change a score unseen."""

import pytest
from helpers import WHOLE_PLAY, Sitting

from crib_counter import CribError
from crib_counter.record.grammar import seat_names


@pytest.mark.parametrize("line", ["ann 8", "a8", "a+8", "A 8", "ANN +8", "an8", "Ann,8", "ann\t8"])
def test_a_name_or_its_start_pegs_points(line):
    assert Sitting(line).scores == [8, 0]


def test_the_back_peg_leaps_the_front_one_and_stays_for_nothing():
    assert Sitting("a8", "a4").state.pegs[0] == (12, 8)
    assert Sitting("a8", "a4", "a0").state.pegs[0] == (12, 8)
    assert Sitting("a8", "a4", "ann -2").state.pegs[0] == (10, 8)
    assert Sitting("a8", "a4", "ann -6").state.pegs[0] == (6, 6)


def test_set_joins_a_game_under_way():
    assert Sitting("set ann 57", "set b 0").scores == [57, 0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ann 88", "No line pegs over 29"),
        ("b30", "No line pegs over 29"),
        ("ann -1", "can't go back"),
        ("set ann 122", "no hole 122"),
        ("set 57", "a player and a hole"),
        ("15", "count said aloud"),
        ("+8", "whose points"),
        ("zed 8", '"zed" is not a player'),
        ("bob", "a player's name and their points"),
        ("bob goes", "Nothing has changed"),
        ("8 ann", "a player's name and their points"),
        ("ann hand 8", "Bob's hand is counted next"),
        ("hand 25", "impossible"),
        ("crib 30", "impossible"),
        ("hand -2", "never below 0"),
        ("hand", "isn't known"),
        ("crib", "isn't known"),
        ("hand 23kk", "Type the cut first"),
        ("cut", "needs the starter"),
        ("cut 5 6", "one card"),
        ("scroe", 'Did you mean "score"?'),
        ("next 3", "takes nothing"),
        ("rematch", "isn't over"),
        ("5 claim 30", "over 29"),
        ("5 K go", "no go at 15"),
        ("a" * 1001, "limit of 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_line_is_taken_whole_or_not_at_all(line, cause):
    assert cause in Sitting().refused(line)


def test_a_full_name_and_a_number_is_never_cards():
    table = Sitting("7", "jack 5", names=("Jack", "Kate"))
    assert table.scores == [5, 0]
    assert "Jack: J, seventeen" in table.say("jack")


def test_a_short_form_that_is_also_cards_is_refused_only_during_the_play():
    table = Sitting("k9", "2", names=("Kate", "Bob"))
    refusal = table.refused("k9")
    assert "9 for Kate" in refusal
    assert "K 9 laid" in refusal
    table.say("k+9", "b2", "kate: k9")
    assert (table.scores, table.state.deal.play.count) == ([18, 2], 21)


def test_too_many_points_for_a_line_are_cards():
    assert Sitting("a456").state.deal.play.count == 16


def test_a_start_that_two_names_share_is_refused():
    table = Sitting("al 3", "ala4", names=("Al", "Alan"))
    assert table.scores == [3, 4]
    assert "could be Al or Alan" in table.refused("a8")


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë", "zoe 8"),
        ("Zoe\u0308", "ZOË8"),
        ("Mary Ann", "mary ann 8"),
        ("Mary Ann", "m8"),
        ("[bold]", "[bold] 8"),
        ("Nora", "n8"),
        ("Gordon", "g8"),
        ("R2", "r2 8"),
        ("O'Neil", "o\u2019neil 8"),
        ("花子", "花8"),
    ],
)
def test_names_that_work(name, typed):
    table = Sitting(names=seat_names([name, "Bob"]))
    assert table.state.rules.players[0] in table.say(typed)
    assert table.scores == [8, 0]


def test_go_and_a_card_is_the_play_even_with_a_gordon():
    table = Sitting("K Q 5", "go 4", names=("Gordon", "Bob"))
    assert (table.scores, table.state.deal.play.count) == ([0, 0], 29)


def test_a_go_and_cards_that_spell_the_start_of_a_name_are_not_taken_as_points():
    assert "or go A 2 laid" in Sitting("K Q 5", names=("Goat", "Bob")).refused("go a 2")


def test_a_name_that_ends_in_a_digit_needs_a_space_before_points():
    assert "Put a space" in Sitting(names=("R2", "Bob")).refused("r28")


@pytest.mark.parametrize(
    "name",
    ["", "bob", "42", "4D", "x" * 25, "Go", "undo", "N", "Cut Man", "a:b", "#1", "\x1b[31mX"],
)
def test_a_name_that_cannot_work_is_refused_at_the_start(name):
    with pytest.raises(CribError):
        seat_names([name, "Bob"])


def test_a_jack_cut_pays_the_dealer_and_can_win():
    table = Sitting("set ann 119")
    assert "two for his heels" in table.say("cut jh")
    assert table.state.winner == 0


def test_the_eight_cards_laid_are_both_hands():
    table = Sitting(*WHOLE_PLAY)
    assert table.scores == [1, 1]
    said = table.say("crib 5h5djsqc")
    assert said.index("Bob's hand") < said.index("Ann's hand") < said.index("Ann's crib")
    assert table.scores == [1 + 4 + 16, 1 + 8]
    assert (table.state.deal.number, table.state.deal.dealer) == (2, 1)


def test_pone_counts_first_and_nothing_is_counted_after_the_win():
    table = Sitting("set ann 119", "set bob 112", *WHOLE_PLAY, "crib 5h5djsqc")
    assert table.scores == [120, 121]
    assert "game is over" in table.refused("a2")


def test_a_game_ends_within_a_line():
    table = Sitting("set ann 119", "set bob 119")
    assert "Bob: 8" not in table.say("7 8 8").split("Ann: 8")[1]
    assert table.scores == [121, 119]


def test_cards_may_come_before_the_cut_and_the_show_then_asks_for_it():
    table = Sitting(WHOLE_PLAY[1])
    assert "needs the starter" in table.refused("hand")
    table.say("cut JH", "hand")
    assert table.scores == [3, 9]


def test_a_hand_may_bring_its_starter_and_the_suits_that_the_play_left_out():
    table = Sitting("cut 5", "J 2 6 3 8 4 9 K", "hand JH 6 8 9 5H")
    assert table.state.deal.counts[0].score.of_kind("nobs")
    assert "The starter is 5♥" in table.refused("hand 2 3 4 K cut 6")


def test_after_the_play_a_number_is_a_claim_in_the_order_of_the_show():
    table = Sitting(*WHOLE_PLAY)
    assert "pegged already" in table.refused("a1")
    assert "Bob's hand is counted next" in table.refused("a4")
    assert "it is 8, not 6" in table.say("b6")
    assert "out of order" in table.refused("b8")
    table.say("a4", "a19")
    assert (table.scores, table.state.deal.number) == ([5, 9], 2)


def test_plain_points_after_the_play_leave_the_hand_to_be_counted():
    table = Sitting(*WHOLE_PLAY)
    assert "still to be counted" in table.say("b+8")
    assert "also pegged 8" in table.say("hand")


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        (["cut 5", "hand 239k", "hand 239k"], "same cards"),
        (["a2", "crib 4", "crib 4"], "two cribs in a row"),
        (["cut 5", "hand 8", "crib 4"], "Ann's hand wasn't counted"),
        (["cut 5", "hand 8", "hand 2", "next"], "Ann's crib wasn't counted"),
        (["cut 5", "hand 23jk"], "Nobs would add 1"),
        (["cut 5", "K Q", "hand 8"], "wasn't typed to its end"),
        ([WHOLE_PLAY[1], "hand 8"], "can't be checked"),
        (["a19"], "hand of nothing"),
        (["cut jh", "ann 2"], "pegged 2 already"),
        (["10", "5", "ann 2"], "pegged 2 already"),
        (["cut q", "hand 23kk", "b8"], "pegged 8 already"),
        (["cut q", "hand 23kk", "a8"], "Ann's hand is still to be counted"),
    ],
)
def test_a_likely_slip_is_pointed_out(lines, warning):
    assert warning in Sitting().say(*lines)


def test_a_third_hand_is_refused():
    assert "crib is next" in Sitting("hand 8", "hand 4").refused("hand 2")


def test_next_after_the_crib_does_not_pass_the_deal_twice():
    table = Sitting("hand 8", "hand 4", "crib 2", "n")
    assert table.state.deal.number == 2
    table.say("n")
    assert table.state.deal.number == 3


def test_a_second_cut_starts_the_next_deal_unless_it_comes_straight_after():
    table = Sitting("cut 5")
    assert "undo" in table.refused("cut 6")
    table.say("b2")
    assert "starts the next deal" in table.say("cut j")
    assert table.scores == [0, 4]


@pytest.mark.parametrize("line", ["cut 5", "next"])
def test_a_known_hand_cannot_be_left_uncounted(line):
    assert "Ann's hand has been laid" in Sitting(*WHOLE_PLAY, "hand").refused(line)


def test_a_card_seen_in_this_deal_is_refused_with_where():
    table = Sitting("cut 5h", "4d")
    assert "as the starter" in table.refused("5h")
    assert "laid by Bob" in table.refused("4d")
    table.say("hand 4 5 5 5")
    assert "in Bob's hand" in table.refused("hand 4d 7 8 9")
    assert "four 5s" in table.refused("crib 5 7 8 9")


def test_a_forgotten_go_is_found_from_the_hand_and_mended_with_fix():
    # Ann couldn't lay on 25, so the 2 was Bob's.
    table = Sitting("cut 9", *"K Q 5 2 9 8 7 J".split())
    assert "log and fix" in table.refused("hand K 5 2 8")
    table.say("fix 5 go 2", "hand K 5 2 8")
    assert table.scores == [3 + 1 + 1, 1 + 4]


def test_redeal_takes_back_the_deal_but_not_set():
    table = Sitting("a4", "next", "a8", "set bob 57", "cut j", "5 k", "redeal")
    assert table.scores == [4, 57]
    assert (table.state.deal.number, table.state.deal.dealer) == (2, 1)
    assert table.state.deal.untouched


def test_count_pegs_nothing_and_borrows_the_starter():
    table = Sitting("cut q")
    assert "Total 8" in table.say("count 23kk")
    assert table.scores == [0, 0]


def test_why_explains_the_last_card_or_count():
    assert "repeated 6 breaks it" in Sitting("7 6 8", "6").say("why")
    assert "4 6 5: a run of three, 3 points" in Sitting("4 6 5").say("why")
    said = Sitting("cut ks", "hand 2", "hand 2", "crib 2h4h6h8h").say("why")
    assert "a crib needs all five" in said
    assert "no cards" in Sitting("a8").say("why")
    assert "Nothing has been scored" in Sitting().say("why")


def test_rules_and_the_board_can_be_asked_for():
    assert "ACC rule 6.3" in Sitting().say("rules nibs")
    assert "113 to go" in Sitting("a8").say("board")


@pytest.mark.parametrize("line", ["hand 2 4 6 8 is a flush", "bob's hand is 2 4 6 8 and a flush"])
def test_the_a_of_a_flush_is_no_ace(line):
    assert Sitting("cut k", line).scores == [0, 4]


def test_an_a_that_could_be_the_starter_or_the_article_is_refused():
    assert "could be an ace" in Sitting().refused("hand 2 4 6 8 a flush")
    assert Sitting("cut k", "hand 2 3 4 a flush").scores == [0, 4 + 4 + 4]


def test_a_crib_of_one_suit_is_told_why_it_has_no_flush():
    assert "There is no flush" in Sitting("cut ks").say("crib 2h 4h 6h 8h")
