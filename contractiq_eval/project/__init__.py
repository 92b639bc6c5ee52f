"""A project's settings, and the run that they describe. The command line and `gate_tests` both start here."""
