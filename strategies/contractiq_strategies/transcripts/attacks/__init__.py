"""The attacks on each gate of the transcripts suite."""
