import pkgutil

from contractiq_eval import prose
from contractiq_eval.builtin import contract, replies


def test_a_deep_profile_mutates_every_reader_of_prose():
    modules = {module.name for module in pkgutil.iter_modules(prose.__path__, f"{prose.__name__}.") if not module.ispkg}

    assert modules - {*contract.SUITE.mutation.readers, *replies.SUITE.mutation.readers} == set()
