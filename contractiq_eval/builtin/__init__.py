"""Each built-in `Suite`, assembled from its gates, its evaluator and its drills. The entry points name these."""
