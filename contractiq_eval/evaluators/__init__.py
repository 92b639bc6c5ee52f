"""The programs that score a dataset with a suite's gates."""
