"""What a live run will ask, and the most that it can cost."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.evaluators.contract.live.api import contract_path
from contractiq_eval.suites.contract.models import Scenario

EMBEDDING_REQUESTS = 5
CHAT_REQUESTS = 5
"""The most that the API sends to its provider for one assistant request.

It allows four rounds of tool calls, after which Microsoft's FunctionInvokingChatClient asks once more, without tools.
"""
_DOCUMENTED_CHAT_REQUESTS = 4
ANSWERS_PER_MINUTE = 10


@dataclass(frozen=True)
class ScenarioTurn:
    """A turn is one asking of a scenario. Samples count from 1."""

    scenario: Scenario
    sample: int

    @cached_property
    def key(self) -> str:
        """Changes with the scenario, so that a result is never reused for one that has been edited."""
        return digest([self.scenario.to_json(), self.sample])


@dataclass(frozen=True)
class LivePlan:
    """A plan is the turns that a live run will ask: all but offline-only scenarios, and the keys in `finished`."""

    selected: Sequence[Scenario]
    samples: int = 1
    retries: int = 0
    delay_seconds: float = 0.0
    finished: Collection[str] = ()

    def __post_init__(self) -> None:
        if not self.scenarios:
            raise InputError(
                "every chosen scenario is offlineOnly, so there is nothing to run live. Choose others with "
                "--scenario-ids, or use --mode offline."
            )
        for scenario in self.scenarios:
            contract_path(scenario)

    @property
    def scenarios(self) -> list[Scenario]:
        return [scenario for scenario in self.selected if not scenario.offline_only]

    @property
    def left_out(self) -> list[str]:
        return [scenario.id for scenario in self.selected if scenario.offline_only]

    @cached_property
    def turns(self) -> list[ScenarioTurn]:
        """A round at a time, so that a passing outage does not fall on every sample of one scenario."""
        return [ScenarioTurn(scenario, sample) for sample in range(1, self.samples + 1) for scenario in self.scenarios]

    @cached_property
    def remaining(self) -> list[ScenarioTurn]:
        return [turn for turn in self.turns if turn.key not in self.finished]

    @property
    def assistant_requests(self) -> int:
        """A request that fails may still have been paid for, so every retry counts."""
        return len(self.remaining) * (1 + self.retries)

    @property
    def ceiling(self) -> int:
        return self.assistant_requests * (EMBEDDING_REQUESTS + CHAT_REQUESTS)

    def describe(self) -> Iterator[str]:
        shape = f"Scenarios: {len(self.scenarios)}. Samples of each: {self.samples}. Retries: {self.retries}."
        yield shape + (f" Left out as offlineOnly: {len(self.left_out)}." if self.left_out else "")
        if resumed := len(self.turns) - len(self.remaining):
            yield f"Resuming: {resumed} of {len(self.turns)} are finished, and will not be asked again."
        requests = self.assistant_requests
        yield (
            f"Ceiling: {self.ceiling} paid model requests ({requests * EMBEDDING_REQUESTS} embedding and "
            f"{requests * CHAT_REQUESTS} chat), for at most {requests} to the assistant."
        )
        yield (
            f"ContractIQ's manual would count {requests * (EMBEDDING_REQUESTS + _DOCUMENTED_CHAT_REQUESTS)}: "
            "it leaves out the chat request that follows the last round of tools."
        )
        yield "The ceiling holds only if the API runs with Foundry__MaximumRetries=0 and AzureSearch__MaximumRetries=0."
        safe_delay = 60 / ANSWERS_PER_MINUTE
        if len(self.remaining) > ANSWERS_PER_MINUTE and self.delay_seconds < safe_delay:
            yield (
                f"Warning: this may pass the API's rate limit of {ANSWERS_PER_MINUTE} requests a minute. "
                f"--delay-seconds {safe_delay:g} stays within it."
            )

    def check_ceiling(self, allowed: int | None) -> None:
        if allowed is not None and self.ceiling > allowed:
            raise InputError(
                f"the plan may make {self.ceiling} paid model requests, and --max-model-requests is {allowed}. "
                "Nothing was sent. Choose fewer scenarios, samples or retries, or raise the limit."
            )
