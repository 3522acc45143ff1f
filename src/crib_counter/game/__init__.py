"""A game is its rules and its entries. Nothing here touches a file, a clock or chance."""
