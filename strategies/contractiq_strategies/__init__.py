"""Hypothesis strategies that build cases whose right verdict is known by construction."""
