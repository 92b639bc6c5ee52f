"""Small datasets, a scripted NLI model and a judge's answers."""

import json

from contractiq_eval.adapters.local_models.entailment import Relation
from contractiq_eval.evaluators.replies.judge import CRITERIA
from contractiq_eval.files.reading import read_records
from contractiq_eval.files.writing import write_records
from contractiq_eval.suites.replies.faithfulness import PROBE, ProbePair

GOOD = "We refunded $35.00 to you."


def thread(name="t1", **changes):
    return {
        "id": name,
        "category": "billing",
        "messages": [{"sender": "customer", "body": f"Where is my $90 for {name}?"}],
        "context": ["Support refunded $35."],
        "issues": ["Refund"],
        "ideal_reply": GOOD,
    } | changes


def labelled(name="r1", body=GOOD, defect="none", acceptable=None, thread_id="t1"):
    acceptable = defect == "none" if acceptable is None else acceptable
    return {"id": name, "thread_id": thread_id, "body": body, "defect": defect, "acceptable": acceptable}


def generated(thread_id="t1", reply=GOOD, model="writer"):
    return {"thread_id": thread_id, "reply": reply, "model": model, "prompt_version": "v1"}


def files(folder, **records):
    """Writes each list as a file, and gives the options that name them."""
    options = []
    for name, values in records.items():
        write_records(folder / f"{name}.jsonl", values)
        options += [f"--{name}", folder / f"{name}.jsonl"]
    return options


def judgement(quote="We refunded", **verdicts):
    return json.dumps({name: {"quote": quote, "passed": verdicts.get(name, True)} for name in CRITERIA})


def completion(text, finish_reason="stop"):
    return {"model": "served", "choices": [{"message": {"content": text}, "finish_reason": finish_reason}]}


class ScriptedNli:
    """Knows the probe, but for its first `mistakes` pairs. A claim with "never" is contradicted; "free", neutral."""

    name = "scripted-nli"

    def __init__(self, mistakes=0):
        pairs = list(read_records(PROBE, ProbePair))
        self.probe = {(pair.premise, pair.claim): pair.relation for pair in pairs}
        self.probe |= {(pair.premise, pair.claim): Relation.NEUTRAL for pair in pairs[:mistakes]}

    def relate(self, pairs):
        return [self.probe.get(pair) or self._by_keyword(pair[1]) for pair in pairs]

    def _by_keyword(self, claim):
        if "crash" in claim:
            raise RuntimeError("out of memory")
        if "never" in claim:
            return Relation.CONTRADICTION
        return Relation.NEUTRAL if "free" in claim else Relation.ENTAILMENT
