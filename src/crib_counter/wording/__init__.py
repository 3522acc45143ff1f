"""Scores, claims, events and refusals as sentences."""
