"""ContractIQ's API over a loopback socket, answering with the offline run's correct cases."""

from dataclasses import dataclass, field
from functools import cache

from contractiq_eval.evaluators.contract.dataset import BUNDLED_DATASET, read_dataset
from contractiq_eval.evaluators.contract.offline import offline_cases
from tests.adapters.http.loopback import reply


@cache
def reference_cases():
    dataset = read_dataset(BUNDLED_DATASET)
    return offline_cases(dataset, [scenario for scenario in dataset.scenarios if not scenario.offline_only])


def kind_of(request):
    if request.method == "POST":
        return "answer"
    return "assessment" if "/cancellation-assessment" in request.path else "contract"


@dataclass
class FakeApi:
    """`mishaps` maps a kind of request and its number, from 1, to a function of the request and the healthy body."""

    mishaps: dict = field(default_factory=dict)
    kinds: list = field(default_factory=list)

    def __call__(self, request):
        self.kinds.append(kind := kind_of(request))
        if kind == "answer":
            case = next(case for case in reference_cases() if case.scenario.question == request.body["question"])
        else:
            case = next(case for case in reference_cases() if case.scenario.contract_id in request.path)
        mishap = self.mishaps.get((kind, self.kinds.count(kind)), lambda _, body: reply(body))
        return mishap(request, case.to_json()[kind])
