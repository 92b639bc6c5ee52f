"""Scores ContractIQ's scenarios, offline or against a running API."""
