"""The case models and gates of the built-in suites."""
