"""Compares models on a field extraction task, by accuracy, latency and cost."""
