"""What breaks each gate. This is the code that gets mutated, so it holds no message text."""
