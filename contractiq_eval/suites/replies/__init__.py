"""Support replies in a closed world: all that a reply may state is in its context."""
