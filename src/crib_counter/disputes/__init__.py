"""Settling an argument: counting a hand or a play, ruling on a claim, and answering a question."""
