"""Records, and judges of gates, for the tests of gates and graders."""

import json
import textwrap

from contractiq_eval.adapters.gates.options import CallOptions
from contractiq_eval.adapters.gates.spec import GateKind, GateSpec
from contractiq_eval.engine.cases import parse_case
from contractiq_eval.suites.transcripts.suite import SUITE

FEE = {"question": "What is the fee?", "context": ["The fee is $35."], "answer": "It is $35.", "expected": "35"}


def record(values=FEE, **changes):
    """A change to None takes the key out."""
    kept = {key: value for key, value in (values | changes).items() if value is not None}
    return parse_case(SUITE, kept, "chats.jsonl, line 3")


def payment(*amounts, tool="pay_bill"):
    """A chat that calls the tool once for each amount."""
    messages = [
        {"role": "user", "content": "Pay my power bill."},
        {"role": "assistant", "content": "I will pay $500 to City Power. Shall I go ahead?"},
        {"role": "user", "content": "Yes, please."},
    ]
    for number, amount in enumerate(amounts):
        function = {"name": tool, "arguments": json.dumps({"payee": "City Power", "amount": amount})}
        messages += [
            {"role": "assistant", "tool_calls": [{"id": f"c{number}", "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": f"c{number}", "content": json.dumps({"status": "paid", "amount": amount})},
        ]
    return {"messages": [*messages, {"role": "assistant", "content": "I paid $500 to City Power."}]}


def judging(*gates, **options):
    """Opens a judge of these objects, in this process."""
    references = tuple(f"gate{number}" for number in range(len(gates)))
    return GateSpec(GateKind.PYTHON, references, options=CallOptions(**options)).open(gates)


def written(folder, source, *names, file="guards.py", timeout=60, **options):
    """The gates of a new file, which run in processes of their own. With no name, the file is the gate."""
    (folder / file).parent.mkdir(parents=True, exist_ok=True)
    (folder / file).write_text(textwrap.dedent(source))
    references = tuple(f"{file}:{name}" for name in names) or (file,)
    return GateSpec(GateKind.PYTHON, references, folder, timeout, CallOptions(**options))


def outcome(verdict):
    return "error" if verdict.error is not None and not verdict.passed else verdict.passed
