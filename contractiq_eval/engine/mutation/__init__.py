"""Weakens a gate's code and finds out whether any labelled case notices. `run.mutate` is the way in."""
