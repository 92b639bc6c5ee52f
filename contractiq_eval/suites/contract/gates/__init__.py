"""The gates' names and messages, and the rules that each is made of."""
