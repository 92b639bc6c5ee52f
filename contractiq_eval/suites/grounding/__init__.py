"""Whether the values that a text states are in its sources: `fact` for replies, and `values` for transcripts."""
