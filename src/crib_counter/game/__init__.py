"""A game is its rules and its entries. Nothing here does I/O, or uses a clock or chance."""
