"""The attacks, grouped by what they get wrong."""
