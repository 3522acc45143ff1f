"""A game told in words: what came of each entry, and the scoresheet."""
