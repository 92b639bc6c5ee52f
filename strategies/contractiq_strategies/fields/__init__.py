"""Attacks on the fields gates."""

from contractiq_strategies.fields import form, quantities, texts

ATTACKS = (*form.ATTACKS, *quantities.ATTACKS, *texts.ATTACKS)

__all__ = ["ATTACKS"]
