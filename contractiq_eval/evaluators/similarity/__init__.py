"""Scores answers against the targets of a benchmark file."""
