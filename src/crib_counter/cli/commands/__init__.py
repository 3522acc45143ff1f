"""A module for each command, with a function of the same name. cli/help.toml has their help."""
