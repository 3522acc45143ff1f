"""Saved games: their text, their files, and what many of them add up to."""
