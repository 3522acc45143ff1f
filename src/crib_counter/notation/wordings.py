"""The ways in which people say cards, as patterns. Each is compiled only when it is first needed.

In a pattern, <name> stands for another wording, or for any word of one of the tables. Saved games
are read with these too, so a change must leave the meaning of each accepted line alone.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from crib_counter.notation import words
from crib_counter.text import pattern

_TABLES: dict[str, Iterable[str]] = {
    "rank": words.RANK_SPELLINGS,
    "spelt_rank": words.RANK_WORDS,
    "suit": words.SUIT_SPELLINGS,
    "card_part": words.CARD_PARTS,
    "quantity": words.QUANTITIES,
    "starter_word": words.STARTER_WORDS,
    "joining_word": words.JOINING_WORDS,
}
_WORDINGS = {
    "card": r"(?:<rank>(?: ?(?:of )?<suit>)?|<suit> ?<rank>)(?![\w'])",
    "last_card": r"(?><card>)(?![^\w,;|]*<card_part>++(?!\w))",
    "all_of_a_suit": r"\ball (?:of |in )?(<suit>)(?!\S)",
    # "three fives", "a pair of 5s", "2 kings".
    "several": r"(?:\ba )?\b(?:(?P<word><quantity>)|(?P<digit>[234])(?= <spelt_rank>)) "
    r"(?P<rank><rank>)(?:['\u2019]?s|(?<=x)es)\b(?! the (?:cut|starter))",
    # In "2 5s and a 6", the 2 could be a card or say how many fives there are.
    "digit_and_plural": r"(?:^|(?<=, )|(?<=and ))([234]) (<rank>)(?-i:s)(?=,| and| cut|$)",
    "starter_apostrophe": r"\b(<starter_word>)['\u2019]s ",
    # The "a" of "a king", "and a flush" or "cut a 6" is the article. The word before it is `kept`.
    "article": (
        r"(?<![\w'])a (?=<spelt_rank>\b)"
        r"|(?:(?<=and )|(?<=with )|(?<=in ))a (?=flush|crib|claim)"
        r"|(?<![\w'])(?P<kept>(?:<joining_word>|<starter_word>|is|was|&):? )a (?=<last_card>)"
    ),
    # The "a" of "is a crib", "and a nob" or "and a go" is the article too, though a saved game
    # reads it as an ace. "The cut is a" is matched first, so that its ace stays.
    "article_before_a_term": (
        r"(?P<ace><starter_word>:? (?:is|was) a )"
        r"|(?P<kept>\b(?:and|then|with|plus|in|is|was|ha[sd]|have|got) |& )<not_capital_a> "
        r"(?=(?:<term_of_a_hand>|go|claim|cut of|starter)\b)"
        r"|^<not_capital_a> (?=<term_of_a_hand>)"
    ),
    # Straight after a card it could be either: "2 3 4 a flush", "5H 5C 10H QC a crib".
    "a_after_a_card": r"(?P<card>\S+) <not_capital_a> (?=(?P<term><term_of_a_hand>))",
    # "and a heart" and "the cut is a spade" give a suit, and no rank.
    "a_and_a_suit": r"\b(?:<joining_word>|<starter_word>|is|was) "
    r"((?-i:a) (?:club|diamond|heart|spade))\b",
    "term_of_a_hand": r"(?:crib|flush|k?nobs?|hand)\b",
    "not_capital_a": r"(?-i:a|A(?= [A-Z]))",  # unless the next word has a capital too
    # "an 8" and "a 6, a 7" show that the text is a sentence, just as an article does.
    "sentence": r"\ban (?:8|a)|(?:^|[,;:]) *(?-i:a) <card> *[,;][ :]*(?-i:a) <card> *(?:[,;]|$)",
    # In a sentence, "a 6" set off by commas is a six. Elsewhere in one it could be two cards.
    "listed_article": r"(?:^|(?<=[,;:])) *a (?=<card>(?: *[,;:]| and\b|$))",
    "doubtful_article": r"\b(?:(?-i:a)|one) (?:<last_card>|<card>(?= (?:a|one) ))",
    # Where just one card is wanted, "a 5" is that card.
    "lone_article": r"^a (?=<last_card>)",
    # The three ways to mark a starter: "a 6 on the cut", "a 6 cut" and "cut 6".
    "starter_on_the_cut": (
        r"<mark_start>(?!(?:is|was) )<marked> (?:(?:on|as|for|is|was) the <starter_word>"
        r"|(?:is |was )?(?>(?:turned|flipped)(?: up| over)?))\b"
    ),
    "starter_then_cut": r"<mark_start><marked> (?:is |was )?<starter_word>$",
    "cut_then_starter": r"(?:\bwith (?:a |the )?|\bthe )?(?><starter_word>)(?: is| was| of)?"
    r"(?: an| the)? ?<marked>",
    "mark_start": r"\b(?:with|and) (?:(?:an?|another|the) )?|(?<!\S)",
    "marked": r"(?P<card>\S+(?: (?:of )?<suit>(?!\S))?)",
    # A number after a verb, with no card straight after it, is points: "7 8 9 9, I got 10".
    # "The cut is" is matched first, so that its number stays a card.
    "points_said": (
        r"<starter_word>:? (?:is|was) "
        r"|\b<verb_of_points> ([0-9]{1,2}|(?:twenty )?[a-z-]+)(?: points?)?<after_points>"
    ),
    "verb_of_points": r"got|gets?|have|had|has|makes?|says?|said|(?:is|was)(?! \S+ with)",
    "after_points": r"(?=\W*$|,? (?:with |from |(?:cut|starter) \S|nobs|flush|crib))",
    # A line that only names the starter. With more cards, it is a whole hand.
    "starter_alone": r"(?:the )?(?><starter_word>)[ :]*((?:is |was )?(?:an? )?<card>|\w{0,2})",
}


def expanded(source: str, meanings: Mapping[str, str]) -> str:
    """Return a pattern with each <name> in it replaced by the pattern that the name stands for.

    A meaning may use other names. It is put in a group that captures nothing, so "<card>?" makes
    the whole card optional. The name of a group, as in (?P<name>...), is left alone.
    """

    def meaning(name: re.Match[str]) -> str:
        return f"(?:{expanded(meanings[name[1]], meanings)})"

    return re.sub(r"(?<!\?P)<([a-z_]+)>", meaning, source)


@cache
def notation_meanings() -> Mapping[str, str]:
    """Return the pattern for each name that the notation defines."""
    return {name: words.any_of(table) for name, table in _TABLES.items()} | _WORDINGS


@cache
def wording(source: str) -> re.Pattern[str]:
    """Compile a pattern that uses the notation's names. For example, "<card>" is any one card."""
    return pattern(expanded(source, notation_meanings()))
