"""`count --file`, on lists and sheets as people keep them."""

import json

import promises
import pytest

ROWS = "2H,3S,KD,KC,QH\n5H,5C,5S,JD,5D\n"


def counted(crib, text):
    run = crib("count --file - --json", stdin=text)
    return run, [json.loads(line)["total"] for line in run.out.splitlines()]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "text",
    [
        f"Friday's hands, 2026\n\nCard 1,Card 2,Card 3,Card 4,Starter\n,,\n{ROWS}",
        f"sep=,\nC1,C2,C3,C4,C5\n{ROWS}",
        f"# hand, starter\n{ROWS}",
        "#Starter,card_1,card_2,card_3,card_4\nQH,2H,3S,KD,KC\n5D,5H,5C,5S,JD",
        "Card 1,Card 2,Card 3,Card 4,#Starter\n" + ROWS,
        "#,C1,C2,C3,C5,C6\n1,2H,3S,KD,KC,QH\n2,5H,5C,5S,JD,5D",
        "C5,C4,C3,C2,C1\nQH,KC,KD,3S,2H\n5D,JD,5S,5C,5H",
        "Hand #,Hand,Cut\n1,23kk,q\n2,5H 5C 5S JD,5D",
        "#,C1,C2,C3,C4,C5\n1,2H,3S,KD,KC,QH\n# tea\n#2,5H,5C,5S,JD,5D",
        'CUT,HAND,NOTES,POINTS\nQH,"2H,3S,KD,KC","two\nlines",8.0\n5D,5H 5C 5S JD,,\n',
        "1: 2H 3S KD KC QH\n(2) 5H 5C 5S JD 5D",
        "3/4/26\n1. 2H 3S KD KC QH\n2) 5H 5C 5S JD 5D",
    ],
)
def test_a_list_or_sheet_gives_the_hands_that_it_means(crib, text, separator):
    run, totals = counted(crib, text.replace(",", separator))
    assert (run.status, totals) == (0, [8, 29])
    assert promises.sheet(text.encode()) == "taken"


def test_a_score_is_checked_as_a_claim_and_a_crib_counted_as_one(crib):
    run, totals = counted(crib, "hand,starter,crib,score\n2H4H6H8H,KS,0,4\n2H4H6H8H,KS,yes,4")
    assert (run.status, totals) == (1, [4, 0])


def test_what_is_passed_over_is_named_once(crib):
    assert counted(crib, "who,hand\nAnn,23kkq\nBob,23kkq")[0].err.count('"who"') == 1
    assert '"Week 3" is taken for a title' in counted(crib, f"Week 3\n{ROWS}")[0].err


def test_no_row_that_starts_with_a_hash_vanishes(crib):
    run, totals = counted(crib, "No,Hand\n#1a,23kkq\n# tea\n#,555j5")
    assert (totals, "line 3: left out" in run.err) == ([8, 28], True)


def test_cards_with_the_suit_first_are_no_header(crib):
    assert counted(crib, "C1,C2,C3,H9,HK\n")[1] == [7]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("C1,C2,C3,C4,Cut\n5H,5C,,JD,5D", 'line 2: "C3" is empty'),
        ("C1,C2,C3,C4,Cut\n5H,5C,5S,JD", 'line 2: "Cut" is empty'),
        ("C1,C2,C3,C4,Cut\n5H,5C,5S,JD,5D,8", 'line 2: "8" has no heading'),
        ("C1,C2,C3,C4,Cut\n5H,5C,55,JD,5D", '"C3" is one card'),
        ("Hand,Cut\n5 5 5 j,", 'line 2: "Cut" is empty'),
        *((f"1{gap}5H 5D JS KC", "a row's number") for gap in (",", "\t", " - ")),
        ("5H,5C,,JD,5D", "line 1: A cell is empty"),
        ("hand,score\n23kkq,lots", '"lots" is not a score'),
        ("hand,crib\n23kkq,4567", "if it is a crib"),
        ("hand,score,points\n23kkq,8,9", "mean the same"),
        ('hand,notes\n23kkq,"open\n23kkq,', "line 2: A quote is left open"),
        ("starter hand\nQH 2H 3S KD KC", "headings don't match"),
        ("8-9-10-11-2", "a date or a score"),
        ("2H 3S KD KX QH", "line 1"),
    ],
)
def test_a_row_that_could_be_misread_is_refused_by_its_number(crib, text, cause):
    run, totals = counted(crib, text)
    assert (run.status, totals) == (2, [])
    assert cause in run.err


@pytest.mark.parametrize(
    "sheet", ["5H 5C 10H QC is a crib", "Who,Hand\nAnn,5H 5C 10H QC is a crib"]
)
def test_the_a_of_a_crib_is_no_ace(crib, sheet):
    counted = crib("count --file - --json", stdin=sheet).json
    assert (counted["starter"], counted["crib"]) == (None, True)
