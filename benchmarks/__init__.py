"""Speed and memory, measured apart from the tests. `make bench` runs every module whose name starts with a letter."""
