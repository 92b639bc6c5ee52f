"""Answers against target answers, by the cosine of their embeddings."""
