"""A user's gate under test: a Python function, a command or a URL."""
