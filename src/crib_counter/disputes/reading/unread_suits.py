"""Whether a question says something about suits that its cards don't carry."""

from crib_counter.disputes.reading.card_rows import CardRow, RowsOfQuestion
from crib_counter.disputes.reading.vocabulary import compiled, contains

_ABOUT_SUITS = (
    r"<suit_name>|[♣♦♥♠♧♢♡♤❤]|\b(?:suit(?:s|ed)?|suites?|flush\w*|k?nobs?|reds?|blacks?"
    r"|colou?r\w*|match\w*|right jack|his jack)\b"
)


def has_unread_suits(question: RowsOfQuestion) -> bool:
    """Return whether suits are spoken of in words that gave no card its suit, or too few."""
    plain_words = " ".join(each.lead_in for each in question.mentions) + question.mentions[-1].after
    read_phrases = sum(row.shared_suit is not None for row in question.rows)
    if len(compiled(_ABOUT_SUITS).findall(plain_words)) > read_phrases:
        return True
    return any(map(_ends_with_a_suit_for_all, question.rows))


def _ends_with_a_suit_for_all(row: CardRow) -> bool:
    """In "4, 5, 6 of hearts", only the 6 is read as a heart, but all three may be meant."""
    pairs = zip(row.mentions, row.mentions[1:], strict=False)
    return any(
        contains(card.text, "<suit_name>") and not all(each.suit for each in earlier.cards)
        for earlier, card in pairs
    )
