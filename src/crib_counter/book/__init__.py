"""The record book: its history and standings, and adding, renaming and deleting games."""
