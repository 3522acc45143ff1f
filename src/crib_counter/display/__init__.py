"""Styled lines, how they are written out, and the words and JSON that features share."""
