"""Scores a running ContractIQ API."""
