"""Turns facts into prose, in any language and disguise."""
