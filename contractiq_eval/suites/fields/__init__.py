"""The fields suite: each value that a model extracted must match its label."""
