"""Turns text into typed claims with spans."""
