"""Scores a support workflow, from recorded results or live."""
