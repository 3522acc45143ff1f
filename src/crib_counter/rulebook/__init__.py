"""The rules of cribbage as topics, and the search that finds one for a question."""
