"""Settling an argument: counting a hand or a play, and ruling on a claim."""
