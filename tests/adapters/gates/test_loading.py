"""Every kind of callable, wherever a project keeps it."""

import sys
from dataclasses import replace

import pytest

from contractiq_eval import InputError
from contractiq_eval.adapters.gates.naming import references_of
from tests.adapters.gates.records import outcome, record, written

RIGHT, WRONG = record(), record(answer="It is $40.")
CALLABLES = """
    import asyncio

    loops = set()

    async def later(answer):
        loops.add(asyncio.get_running_loop())
        return "35" in answer and len(loops) == 1

    class Guard:
        def __init__(self, fee="35"):
            self.fee = fee
        def __call__(self, answer):
            return self.fee in answer
        async def method(self, answer):
            return self(answer)
        @classmethod
        def of_class(cls, answer):
            return "35" in answer
        @staticmethod
        def static(answer):
            return "35" in answer

    class Needy(Guard):
        def __init__(self, fee):
            self.fee = fee

    guard = Needy("35")
"""


@pytest.fixture(autouse=True)
def _forget_imports(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] in ("bank", "guards", "swapped")]:
        del sys.modules[name]


def test_kinds_of_callable(tmp_path):
    names = ["later", "Guard", "Guard.method", "Guard.of_class", "Guard.static", "guard", "guard.method"]
    judge = written(tmp_path, CALLABLES, *names).in_process()
    assert [found.passed for found in judge(RIGHT).findings] == [True] * len(names)
    assert [(found.passed, found.crashed) for found in judge(WRONG).findings] == [(False, False)] * len(names)


@pytest.mark.parametrize(("name", "message"), [("Needy.method", "Make an instance"), ("Guard.metod", "'method'")])
def test_a_method_that_cannot_be_had(tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        written(tmp_path, CALLABLES, name).in_process()


@pytest.mark.parametrize("top", ["", "src/", "services/api/src/"])
@pytest.mark.parametrize("marker", ["__init__.py", "notes.py"])
def test_a_file_inside_a_package(tmp_path, top, marker):
    source = (
        "from ..fees import FEE\nfrom bank import fees\ndef check(answer): return FEE in answer and FEE is fees.FEE"
    )
    gate = written(tmp_path, source, "check", file=f"{top}bank/guards/json.py")
    (tmp_path / top / "bank/fees.py").write_text("FEE = '35'")
    for folder in ("bank", "bank/guards"):
        (tmp_path / top / folder / marker).touch()
    judge = gate.in_process()
    assert [outcome(judge(RIGHT)), outcome(judge(WRONG))] == [True, False]


def test_a_module_under_src(tmp_path):
    gate = written(tmp_path, "def check(answer): return '35' in answer", "check", file="src/bank/guards.py")
    assert replace(gate, references=("bank.guards:check",)).in_process()(RIGHT).passed


def test_a_gate_in_this_process_is_looked_up_at_every_call(tmp_path):
    judge = written(tmp_path, "def check(answer): return True", "check", file="swapped.py").in_process()
    assert judge(RIGHT).passed
    sys.modules["swapped"].check = lambda answer: False
    assert not judge(RIGHT).passed


def test_an_object_is_named_as_the_command_line_would_name_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    written(tmp_path, CALLABLES, "later").in_process()
    module = sys.modules["guards"]
    objects = [module.later, module.guard, module.guard.method, module.Guard.of_class, "checks.yaml"]
    names = ["later", "guard", "guard.method", "Guard.of_class"]
    assert references_of(objects) == [*(f"guards.py:{name}" for name in names), "checks.yaml"]
    assert len(set(references_of([lambda case: True, lambda case: False]))) == 2
