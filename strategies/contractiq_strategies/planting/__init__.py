"""Finds the values in a text, and spoils them. It shares no code with the gates' readers."""
