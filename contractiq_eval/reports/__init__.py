"""Turns results into reports, and reports into text."""
