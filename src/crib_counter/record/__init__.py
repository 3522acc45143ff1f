"""Saved games: their grammar, their files and their folder."""
