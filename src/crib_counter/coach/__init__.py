"""Advice and practice, given only when asked for. Everything is enumerated, never sampled."""
