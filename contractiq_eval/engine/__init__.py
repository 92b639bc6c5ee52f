"""Check, fuzz, replay and mutate. The engine yields events, prints nothing and knows no suite."""
