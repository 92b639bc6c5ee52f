"""Writes a value in every form and locale, and holds the named disguises of a text."""
