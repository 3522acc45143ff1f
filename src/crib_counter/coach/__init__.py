"""Advice on throws and lays, the chance of winning, and the review of a game.

Nothing here is random, so a question always gets the same answer. Hands and cribs are counted over
every case. The widest searches use only some of the opponent's hands, and the table of chances
comes from simulated deals. The tables are the CSV files in this folder, which tools/ generates.
"""
