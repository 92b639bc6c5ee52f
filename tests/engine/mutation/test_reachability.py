from pathlib import Path
from textwrap import dedent

import pytest

from contractiq_eval.engine.mutation.reachability import NameGraph, Reachable
from contractiq_eval.engine.mutation.source import SourceFile


def reaches_target(gate, other=""):
    """Whether `check` in shop/gate.py reaches the line that ends in `# ?`."""
    texts = {"gate": dedent(gate), "other": dedent(other)}
    sources = [SourceFile(name, Path(f"/shop/{name}.py"), name, text) for name, text in texts.items()]
    reachable = Reachable(NameGraph(sources))
    reachable.add_name(sources[0].path, "check")
    return any(each.source.lines(each.node.lineno, each.node.lineno).endswith("# ?") for each in reachable.reached)


@pytest.mark.parametrize(
    "files",
    [
        ["from .other import far as near\ndef check(c): near(c)", "def far(c): ...  # ?"],
        ["import shop.other\ndef check(c): shop.other.far(c)", "def far(c): ...  # ?"],
        ["from other import *\ndef check(c): far(c)", "def far(c): ...  # ?"],
        ["import other\ndef check(c): getattr(other, c)()", "def far(c): ...  # ?"],
        ["RULES = []\ndef check(c): RULES", "from gate import RULES\nRULES.append(1)  # ?"],
        ["R = {}\ndef rule(f): R[f] = f\n@rule\ndef late(c): ...  # ?\ndef check(c): R"],
        ["def load():\n global X\n X = 1\ndef start(): load()\nX = 0\nstart()  # ?\ndef check(c): X"],
        ["class A:\n def run(s): s.help()\n def help(s): ...  # ?\ndef check(c): A().run()"],
        ["class A:\n def run(self, c): getattr(self, c)\n def on_x(s): ...  # ?\ncheck = A().run"],
        ["class A:\n def help(s): ...  # ?\nclass B(A): ...\ndef check(c): B().help()"],
        ["class A(Model):\n @validator('x')\n def positive(cls): ...  # ?\ndef check(c): A(**c)"],
        ["try:  # ?\n LIMIT = 1\nexcept E:\n pass\ndef check(c): LIMIT"],
        ["LIMIT = 1  # ?\ndef check(c, LIMIT=LIMIT): LIMIT"],
        ["class A: ...\nclass B(A): ...  # ?\ndef check(c): A.__subclasses__()"],
        ["def far(c): ...  # ?\ndef check(c): globals()[c]"],
    ],
)
def test_what_a_gate_may_run_is_reached(files):
    assert reaches_target(*files)


@pytest.mark.parametrize(
    "files",
    [
        ["import other\ndef check(c): other.near(c)", "def near(c): ...\ndef check(c): ...  # ?"],
        ["def limit(c): ...  # ?\ndef check(c):\n limit = 1\n return limit"],
        ["class A:\n def run(s): ...\n def spare(s): ...  # ?\ndef check(c): A().run()"],
        ["def demo(): ...  # ?\ndef check(c): ...\nif __name__ == '__main__': demo()"],
        ["app = App()\ndef check(c): ...\n@app.post('/')\ndef serve(c): check(c)  # ?"],
    ],
)
def test_what_it_cannot_run_is_not(files):
    assert not reaches_target(*files)
