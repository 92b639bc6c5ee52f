"""The outside world: gates under test, HTTP, model providers and local models."""
