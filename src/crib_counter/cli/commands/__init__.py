"""A module for each command, with a function of the same name whose docstring is its help."""
