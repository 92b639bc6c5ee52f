"""Reads a contract answer into claims: what each quantity is said to be, and where the answer stands."""
