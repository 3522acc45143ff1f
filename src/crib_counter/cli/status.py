"""Exit statuses."""

DONE = 0
WRONG_CLAIM = 1
REFUSED = 2
OWN_FAULT = 70
# What a shell reports for a program stopped by Ctrl-C, and by a closed pipe.
INTERRUPTED = 130
PIPE_CLOSED = 141
