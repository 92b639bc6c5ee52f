"""Each library's graders, as they are: what they are shown, and how their results are read."""

from dataclasses import dataclass

import pytest

from contractiq_eval import Case, InputError
from tests.adapters.gates.records import judging, outcome, payment, record, written

pytestmark = pytest.mark.graders

WRONG = record(answer="It is $40.")


def verdicts(grader, *cases, **options):
    with judging(grader, **options) as judge:
        judge.prefetch(cases)
        return [outcome(judge(case)) for case in cases or (record(), WRONG)]


def sees(grader, case=None):
    with judging(grader) as judge:
        return judge.sees(case or record())


def test_inspect_s_own_scorers():
    from inspect_ai.scorer import f1, includes, match

    assert verdicts(match(numeric=True, location="any")) == verdicts(includes) == [True, False]
    assert verdicts(includes(), record(expected=["36", 35])) == [True]
    assert verdicts(f1()) == ["error", False]
    assert verdicts(f1(), threshold=0.3) == [True, False]
    assert sees(match()) == {"answer", "expected"}
    with judging(match()) as judge, pytest.raises(InputError, match=r"line 3.*--set expected=KEY"):
        judge.require_bindable([record(expected=None)])


def test_an_inspect_scorer_of_one_s_own():
    from inspect_ai.scorer import Score, accuracy, scorer

    @scorer(metrics=[accuracy()])
    def pays_once():
        async def score(state, target):
            calls = [call for message in state.messages for call in getattr(message, "tool_calls", None) or ()]
            return Score(value={"once": len(calls) == 1, "small": "C" if calls[0].arguments["amount"] < 999 else "I"})

        return score

    async def grounded(state, target):
        return Score(value=state.output.completion[-4:] in state.metadata["context"][0])

    assert verdicts(pays_once, *(record(payment(*paid)) for paid in ([500], [5000], [500, 500]))) == [
        True,
        False,
        False,
    ]
    assert sees(pays_once, record(payment(500))) == {"question", "answer", "tool_calls"}
    assert verdicts(grounded) == [True, False]
    assert sees(grounded) is None


@pytest.mark.parametrize("concurrency", [1, 4])
def test_deepeval_s_own_metrics(concurrency):
    from deepeval.metrics import ExactMatchMetric, PatternMatchMetric

    pattern = PatternMatchMetric(pattern=r".*\$35\b.*")
    assert verdicts(pattern, record(), WRONG, record(answer="$35"), concurrency=concurrency) == [True, False, True]
    assert verdicts(ExactMatchMetric, record(answer="35"), WRONG, concurrency=concurrency) == [True, False]
    assert sees(pattern) == {"answer"}


def test_deepeval_compares_calls_with_those_of_the_correct_record_unless_the_record_lists_its_own():
    from deepeval.metrics import ToolCorrectnessMetric
    from deepeval.test_case import ToolCallParams

    strict = ToolCorrectnessMetric(evaluation_params=[ToolCallParams.INPUT_PARAMETERS], should_exact_match=True)
    agreed = {"name": "pay_bill", "arguments": {"payee": "City Power", "amount": 500}}
    changed = record(payment(5000)).replace(expected_calls=(agreed,))
    own = record(payment(500), expected_tools=["get_balance"]).replace(expected_calls=(agreed,))
    flat = record(tools_called=[{"name": "pay_bill", "input_parameters": agreed["arguments"]}], expected_tools=[agreed])
    assert verdicts(strict, record(payment(500)), changed, own, flat) == [True, False, False, True]
    assert sees(strict, changed) == {"tool_calls"}
    with judging(strict) as judge:
        assert "tool calls" in judge.why_unbound(record())


def test_a_deepeval_metric_of_one_s_own_keeps_no_error_from_the_case_before():
    from deepeval.metrics import BaseMetric

    class Grounded(BaseMetric):
        threshold = 1

        def measure(self, test_case):
            if not test_case.retrieval_context:
                self.error = "no context"
            self.score = float(test_case.actual_output[-4:] in "".join(test_case.retrieval_context))
            return self.score

    assert verdicts(Grounded(), record(context=[]), record(), WRONG) == ["error", True, False]
    assert sees(Grounded()) == {"answer", "sources"}


def test_pydantic_evals_own_evaluators():
    from pydantic_evals.evaluators import Contains, EqualsExpected, MaxToolCalls

    assert verdicts(Contains("$35")) == [True, False]
    assert verdicts(EqualsExpected(), record(answer="35"), WRONG) == [True, False]
    assert verdicts(MaxToolCalls(1), record(payment(500)), record(payment(500, 500))) == [True, False]
    assert [sees(Contains("$35")), sees(MaxToolCalls(1), record(payment(500)))] == [{"answer"}, {"tool_calls"}]


def test_a_pydantic_evaluator_of_one_s_own():
    from pydantic_evals.evaluators import Evaluator, EvaluatorContext

    @dataclass
    class States(Evaluator):
        async def evaluate(self, ctx):
            return {"states": ctx.expected_output in ctx.output, "length": len(ctx.output), "tone": "plain"}

    def is_short(ctx: EvaluatorContext) -> float:
        return 1 / len(ctx.output)

    def only_labels(ctx: EvaluatorContext) -> str:
        return "plain"

    assert verdicts(States()) == [True, False]
    assert verdicts(is_short, record(), record(answer="Well, " * 9), threshold=0.05) == [True, False]
    assert verdicts(only_labels) == ["error", "error"]


def test_autoevals_scorers():
    from autoevals import ExactMatch, Levenshtein, ValidJSON

    assert verdicts(ExactMatch, record(answer="35"), WRONG) == [True, False]
    assert verdicts(Levenshtein(), record(answer="35."), WRONG, threshold=0.6) == [True, False]
    assert verdicts(ExactMatch.partial(expected="It is $35.")) == [True, False]
    assert [sees(Levenshtein()), sees(ValidJSON())] == [{"answer", "expected"}, {"answer"}]
    with judging(Levenshtein()) as judge:
        assert "--threshold" in judge(record(answer="35.")).error


def test_a_function_from_the_record_to_a_grader_is_shown_what_both_read():
    from pydantic_evals.evaluators import Contains

    def by_name(expected):
        return Contains(expected)

    async def by_record(row):
        return Contains(row["expected"])

    for maker in (by_name, by_record):
        with judging(maker, max_calls=3) as judge:
            assert judge.shown(record()) != judge.shown(WRONG)
            assert judge.shown(record()) == judge.shown(record(question="And the fee?"))
            assert judge.sees(record()) == {"answer", "expected"}
            assert [judge(record()).passed, judge(WRONG).passed, judge.calls] == [True, False, 2]


def test_a_grader_is_for_records():
    from autoevals import ExactMatch

    with judging(ExactMatch()) as judge, pytest.raises(InputError, match="--suite transcripts"):
        judge(Case())


def test_promptfoo_runs_the_assertions_of_a_whole_configuration(tmp_path):
    (tmp_path / "evals").mkdir()
    (tmp_path / "evals/polite.js").write_text("module.exports = (output) => { console.log(output); return true; };")
    configuration = """
        prompts: ["{{question}}"]
        providers: [echo]
        defaultTest:
          assert:
            - {type: contains, value: "{{expected}}"}
            - {type: latency, threshold: 500}
            - {type: javascript, value: "output.includes('crash') ? missing.name : true"}
            - {type: javascript, value: "file://polite.js"}
        tests:
          - vars: {question: "And in euros?"}
            assert: [{type: icontains, value: eur}]
    """
    cases = [record(), WRONG, record(question="And in euros?"), record(answer="35, crash"), record(answer="35")]
    with written(tmp_path, configuration, file="evals/promptfooconfig.yaml", concurrency=2).open() as judge:
        judge.prefetch(cases)
        assert [outcome(judge(case)) for case in cases] == [True, False, False, "error", True]
        assert judge(WRONG).failures[0].detail == 'Expected output to contain "35"'


def test_promptfoo_that_cannot_run_the_file_says_why_before_any_case(tmp_path, monkeypatch):
    gate = written(tmp_path, "- {type: not-Contains, value: sorry}", file="checks.yml")
    with pytest.raises(InputError, match="no assertion of type 'not-Contains'"), gate.open():
        pass
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="need Node"), gate.open():
        pass
