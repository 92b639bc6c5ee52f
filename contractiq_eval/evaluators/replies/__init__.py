"""Writes and scores support replies, and measures the gates and the judge against labelled ones."""
