"""Disputes: the verdict on a claim, its likely reason, and the rule."""
