"""Every rule that reads a question decides its own example, which needs that rule."""

import pytest

from crib_counter.disputes.questions import answer_question
from crib_counter.disputes.reading.ace_rules import ACE_RULES
from crib_counter.disputes.reading.claim_rules import CLAIM_RULES
from crib_counter.disputes.reading.hand_rules import HAND_RULES
from crib_counter.disputes.reading.number_rules import NUMBER_RULES
from crib_counter.disputes.reading.placing import PLACING_RULES
from crib_counter.disputes.reading.play_rules import PLAY_RULES
from crib_counter.disputes.reading.word_rules import WORD_RULES, mentions_in
from crib_counter.disputes.sentences import read_sentence
from crib_counter.notation.words import read_number


def each_rule(*lists):
    """Each rule with its list, its example, and the place and text of any starred word."""
    cases = []
    for rules in lists:
        for rule in rules.rules:
            before, word, after = (*rule.example.split("*"), "", "")[:3]
            name = rule.applies.__name__
            cases.append(
                pytest.param(rules, rule, before + word + after, len(before), word, id=name)
            )
    return pytest.mark.parametrize(("rules", "rule", "question", "at", "word"), cases)


def without(monkeypatch, rules, rule):
    monkeypatch.setattr(rules, "rules", [other for other in rules.rules if other is not rule])


@each_rule(WORD_RULES, NUMBER_RULES, ACE_RULES)
def test_a_word_is_what_its_rule_says(monkeypatch, rules, rule, question, at, word):
    def kind():
        found = [each.kind for each in mentions_in(question) if (each.at, each.text) == (at, word)]
        return found[0] if found else "plain"

    assert word and kind() == rule.answer
    without(monkeypatch, rules, rule)
    assert kind() != rule.answer


@each_rule(PLACING_RULES)
def test_rows_are_placed_as_their_rule_says(monkeypatch, rules, rule, question, at, word):
    sentence = read_sentence(question, 4)
    assert sentence.hands_and_plays == rule.answer(sentence.rows)
    without(monkeypatch, rules, rule)
    assert read_sentence(question, 4).hands_and_plays != sentence.hands_and_plays


@each_rule(HAND_RULES, PLAY_RULES)
def test_cards_that_a_rule_objects_to_are_not_scored(monkeypatch, rules, rule, question, at, word):
    assert read_sentence(question, 4).hands_and_plays == []
    without(monkeypatch, rules, rule)
    assert read_sentence(question, 4).hands_and_plays != []


@each_rule(CLAIM_RULES)
def test_a_number_is_judged_as_its_rule_says(monkeypatch, rules, rule, question, at, word):
    def is_judged():
        (scored,) = answer_question(question, 80).scored
        return read_number(word) in [claim.said for claim in scored.claims]

    assert is_judged() is rule.answer
    without(monkeypatch, rules, rule)
    assert is_judged() is not rule.answer
