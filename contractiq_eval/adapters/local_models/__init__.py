"""Models that run on this machine. Importing these modules is cheap: PyTorch is loaded with the first model."""
