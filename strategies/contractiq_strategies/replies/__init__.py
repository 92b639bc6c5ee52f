"""Attacks on gates that check a support reply against its context."""

from contractiq_strategies.replies.claims import CLAIM_ATTACKS
from contractiq_strategies.replies.facts import FACT_ATTACKS

ATTACKS = (*FACT_ATTACKS, *CLAIM_ATTACKS)
