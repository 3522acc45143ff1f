"""The command line: signatures in app.py, and bodies that are imported only when called."""
