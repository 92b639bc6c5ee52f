"""Field extraction: accuracy, latency and cost across models."""
