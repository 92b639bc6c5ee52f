"""The suite for a team's own records and gates."""
