"""Attacks on the triage gates."""

from contractiq_strategies.triage import grounding, routing

ATTACKS = (*routing.ATTACKS, *grounding.ATTACKS)

__all__ = ["ATTACKS"]
