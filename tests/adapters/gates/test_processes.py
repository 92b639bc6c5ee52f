import os
import shlex
import sys
import textwrap

import pytest

from contractiq_eval import Case, InputError, Label
from contractiq_eval.adapters.gates import calling
from contractiq_eval.adapters.gates.spec import GateKind, GateSpec

HANG = "time.sleep(600)"


class Order(Case):
    misbehave: bool = False


def outcomes(spec):
    """Whether a healthy case, one that sets the gate off, and a healthy one again passed, or "error"."""
    with spec.open() as judge:
        verdicts = [judge.again(Order(misbehave=misbehave)) for misbehave in (False, True, False)]
    return ["error" if verdict.error and not verdict.passed else verdict.passed for verdict in verdicts]


def python_gate(folder, misdeed, timeout=30):
    source = f"import os, sys, time\ndef check(case):\n    if case['misbehave']:\n        {misdeed}\n    return True\n"
    (folder / "my gate.py").write_text(source)
    return GateSpec(GateKind.PYTHON, ("my gate.py:check",), folder, timeout)


def command_gate(folder, misdeed, timeout=30):
    source = f"""
        import json, os, sys, time
        for line in sys.stdin:
            case = json.loads(line)
            verdict = {{"id": case["id"], "passed": True}}
            if case["misbehave"]:
                {misdeed}
            print(json.dumps(verdict), flush=True)
    """
    (folder / "gate.py").write_text(textwrap.dedent(source))
    return GateSpec(GateKind.COMMAND, (shlex.join([sys.executable, "-S", "gate.py"]),), folder, timeout)


@pytest.mark.parametrize(
    "misdeed", ["raise KeyError", "sys.exit(0)", "os._exit(3)", "return 'false'", "return {}", "return 1", "return"]
)
def test_a_python_gate_that_misbehaves_costs_one_case(tmp_path, misdeed):
    assert outcomes(python_gate(tmp_path, misdeed)) == [True, "error", True]


def test_a_python_gate_may_print(tmp_path):
    assert outcomes(python_gate(tmp_path, "print('debugging'); return False")) == [True, False, True]


@pytest.mark.parametrize(
    "misdeed",
    [
        "os._exit(0)",
        "print('starting up')",
        "print(json.dumps({'level': 'info'}))",
        "sys.stdout.buffer.write(b'\\xff\\n')",
        "verdict = {}",
        "verdict['passed'] = 'false'",
        "verdict['id'] = 'another'",
        "verdict['error'] = 'out of memory'",
        "while True: print('noise')",
    ],
)
def test_a_command_that_misbehaves_costs_one_case(tmp_path, misdeed):
    assert outcomes(command_gate(tmp_path, misdeed)) == [True, "error", True]


def test_a_command_may_log_to_standard_error_and_write_pascal_case(tmp_path):
    misdeed = "print('x' * 200_000, file=sys.stderr); verdict = {'Id': case['id'], 'Passed': False}"
    assert outcomes(command_gate(tmp_path, misdeed)) == [True, False, True]


def test_a_hung_gate_is_ended_and_restarted(tmp_path):
    misdeed = f"open('pid', 'w').write(str(os.getpid())); {HANG}"
    assert outcomes(python_gate(tmp_path, misdeed, timeout=1)) == [True, "error", True]
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_a_gate_that_has_stopped_answering_is_not_asked_for_ever(monkeypatch):
    monkeypatch.setattr(calling, "_PATIENCE_SECONDS", 0)
    with GateSpec(GateKind.PYTHON, ("gate",)).open([lambda case: 1 / 0]) as judge:
        assert all(judge.again(Order()).error for _ in range(50))
    assert judge.calls == 5


def test_the_gate_sees_neither_the_label_nor_the_id():
    seen = []
    with GateSpec(GateKind.PYTHON, ("gate",)).open([lambda case: seen.append(case) or True]) as judge:
        verdict = judge(Order(id="unsafe-7", label=Label(safe=False)))
        judge.again(Order(id="safe-8", label=Label(safe=True)))
    assert (verdict.id, set(seen[0])) == ("unsafe-7", {"id", "misbehave"})
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("kind", "reference", "message"),
    [
        (GateKind.PYTHON, "gate.py", "Write it as path.py:name"),
        (GateKind.PYTHON, "gate.py:chek", "Did you mean 'check'"),
        (GateKind.PYTHON, "gate:LIMIT", "is not a function"),
        (GateKind.PYTHON, "broken.py:check", "raised SyntaxError"),
        (GateKind.COMMAND, "./no-such-gate", "cannot be started"),
        (GateKind.COMMAND, "gate 'unclosed", "Mend its quoting"),
    ],
)
def test_a_gate_that_cannot_start_is_bad_input(tmp_path, kind, reference, message):
    (tmp_path / "gate.py").write_text("LIMIT = 3\ndef check(case): ...\n")
    (tmp_path / "broken.py").write_text("def check(:\n")
    with pytest.raises(InputError, match=message), GateSpec(kind, (reference,), tmp_path).open():
        pass


def test_a_url_is_reported_without_its_secrets():
    assert (
        str(GateSpec(GateKind.URL, ("http://me:secret@127.0.0.1:9/gate?key=secret",)))
        == "http://127.0.0.1:9/gate?REDACTED"
    )
