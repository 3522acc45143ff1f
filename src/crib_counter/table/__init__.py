"""The live game: the dialogue, and the screen that is the only user of prompt_toolkit."""
