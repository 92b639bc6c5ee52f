"""Attacks on gates that compare an answer with a target answer."""

from contractiq_strategies.similarity.attacks import ATTACKS

__all__ = ["ATTACKS"]
