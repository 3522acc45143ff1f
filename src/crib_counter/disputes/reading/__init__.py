"""Reading the cards, and the totals claimed for them, out of a question in everyday words.

Two things always hold. All of a question's cards are scored, or none is; and only a total that
somebody claimed for those cards is judged. Each step is a list of named rules:

1. `word_rules`, `number_rules` and `ace_rules` say what each word is.
2. `card_rows` groups the cards that stand together.
3. `placing` says whether those rows are a hand or a play. `hand_rules` and `play_rules` then look
   for any sign that a card is missing, extra or out of order.
4. `claim_rules` says which numbers are somebody's total.
"""
