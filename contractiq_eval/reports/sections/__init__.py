"""Each of the engine's results as a section of a report."""
