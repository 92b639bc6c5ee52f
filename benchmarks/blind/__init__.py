"""Gates with known bugs, and their teams' records, model-written from the suite's description alone."""
