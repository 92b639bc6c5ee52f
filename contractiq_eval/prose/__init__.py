"""Turns text into sentences, quantities, citation markers and a language. It knows no word of any domain."""
