"""A module for each command, with a function of the same name and its `GROUP` in the help."""
