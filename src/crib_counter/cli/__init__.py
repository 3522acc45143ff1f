"""The command line, which reads flags and calls the features."""
