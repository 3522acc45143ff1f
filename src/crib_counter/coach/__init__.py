"""Advice on throws and lays, the chance of winning, and the review of a game.

Nothing here is random, so a question always gets the same answer. Hands and cribs are counted over
every case. The widest searches use only some of the opponent's hands, and the table of chances
comes from simulated deals. The tables are the CSV files in this folder, which tools/ generates.

discards.py and lays.py make the two answers. Each takes its figures from an `_options` module and
its sentences from a `_reasons` module. When the score is known, order.py ranks the options, by the
estimates of board.py and the proofs of sure.py. judging.py does the same for each choice of a game,
and review.py adds those up.
"""
