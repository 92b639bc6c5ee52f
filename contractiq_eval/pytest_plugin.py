"""The options of `gate_tests`. Every pytest run on the machine loads this module, so it imports nothing else."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("contractiq-eval")
    group.addoption("--contractiq-profile", choices=["quick", "ci", "deep"], help="How hard each attack tries.")
    group.addoption("--contractiq-seed", type=int, metavar="N", help="The seed of the attacks.")
