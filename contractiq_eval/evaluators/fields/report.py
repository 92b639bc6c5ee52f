"""What the report of a fields run says."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Figure, Note, Section, Status, Table
from contractiq_eval.evaluators.fields.prices import PriceTable
from contractiq_eval.evaluators.fields.scoring import ModelScore, ScoredExample
from contractiq_eval.suites.fields.models import Task

_COLUMNS = ("model", "accuracy", "p50 ms", "p95 ms", "cost per case", "total cost", "cases")
_UNKNOWN = "n/a"
_ROWS_IN_A_TERMINAL = 20


def _shown(value: float | None, form: str) -> str:
    return _UNKNOWN if value is None else format(value, form)


def _dollars(amount: Decimal | None, model: ModelScore) -> str:
    return _UNKNOWN if amount is None else f"{'~' if model.uses_fallback_price else ''}${amount:,.6f}"


def _float(amount: Decimal | None) -> float | None:
    return None if amount is None else float(amount)


def _row(model: ModelScore) -> list[str]:
    return [
        model.name,
        str(model.accuracy()) if model.scored else _UNKNOWN,
        _shown(model.latency_ms(50), ",.0f"),
        _shown(model.latency_ms(95), ",.0f"),
        _dollars(model.cost_per_case, model),
        _dollars(model.total_cost, model),
        f"{model.scored} of {len(model.cases)} scored",
    ]


def _checks(model: ModelScore, least_accuracy: float | None) -> Iterator[Check]:
    """A wrong field is a measurement, not a finding, unless it takes the accuracy below the least asked for."""
    for case in model.cases:
        status = Status.ERROR if case.error else Status.of(case.unreadable is None)
        yield Check(f"{model.name} answers {case.id}", status, case.error or case.unreadable or "")
    if least_accuracy is not None:
        accuracy = model.accuracy()
        is_enough = accuracy.value is not None and accuracy.value >= least_accuracy
        yield Check(f"{model.name} accuracy", Status.of(is_enough), f"{accuracy}; the least is {least_accuracy:.1%}.")


def _figures(model: ModelScore) -> Iterator[Figure]:
    for name, value, higher_is_better in [
        ("accuracy", model.accuracy().value, True),
        # A script's microseconds are noise, which `compare` would call better or worse.
        ("p95 ms", None if model.caveat else model.latency_ms(95), False),
        ("cost per case", _float(model.cost_per_case), False),
    ]:
        if value is not None:
            yield Figure(f"{model.name} {name}", value, higher_is_better)


def _details(task: Task, models: Sequence[ModelScore]) -> Iterator[Block]:
    by_field = [[f.name, f.rule, *(_shown(m.accuracy(f.name).value, ".1%") for m in models)] for f in task.fields]
    yield Table("Accuracy by field", ["field", "rule", *(model.name for model in models)], by_field)
    wrong = [
        [model.name, case.id, answer.field.name, answer.given, answer.renderings[0]]
        for model in models
        for case in model.cases
        for answer in case.wrong
        if case.unreadable is None
    ]
    columns = ["model", "case", "field", "given", "expected"]
    shown, rest = wrong[:_ROWS_IN_A_TERMINAL], wrong[_ROWS_IN_A_TERMINAL:]
    if shown:
        yield Table("Wrong fields", columns, shown, private=True)
    if rest:
        yield Table("More wrong fields", columns, rest, private=True, terminal=False)
        yield Note(f"{len(rest)} more fields are wrong. With --include-text, report.md lists them all.")


def _notes(models: Sequence[ModelScore], prices: PriceTable) -> Iterator[str]:
    yield f"Cost is reported tokens times the prices of {prices.as_of}."
    if any(model.uses_fallback_price for model in models):
        rates = f"${prices.fallback.input} in and ${prices.fallback.output} out"
        yield f"~ marks a model with no price of its own, costed at {rates} for a million tokens. See --prices."
    if cached := sum(reply.cached for model in models for reply in model.replies):
        yield f"Replies from the cache, with the latency and cost of their first call: {cached}."
    if any(case.reply is None for model in models for case in model.cases):
        yield "Some requests failed. Run again to resume: what the cache holds is not asked for twice."
    yield from filter(None, (model.caveat for model in models))


def _case_json(case: ScoredExample) -> Json:
    return {
        "id": case.id,
        "scored": case.error is None,
        "error": case.error or case.unreadable,
        "wrongFields": [answer.field.name for answer in case.wrong],
    }


def _model_json(task: Task, model: ModelScore) -> Json:
    accuracy = model.accuracy()
    return {
        "model": model.name,
        "endpoint": model.endpoint,
        "scripted": model.caveat is not None,
        "accuracy": accuracy.value,
        "fieldsRight": accuracy.count,
        "fieldsScored": accuracy.total,
        "p50Ms": model.latency_ms(50),
        "p95Ms": model.latency_ms(95),
        "costPerCase": _float(model.cost_per_case),
        "totalCost": _float(model.total_cost),
        "fallbackPrice": model.uses_fallback_price,
        "scoredCases": model.scored,
        "totalCases": len(model.cases),
        "cachedReplies": sum(reply.cached for reply in model.replies),
        "accuracyByField": {field.name: model.accuracy(field.name).value for field in task.fields},
        "cases": [_case_json(case) for case in model.cases],
    }


def fields_section(
    task: Task, models: Sequence[ModelScore], prices: PriceTable, least_accuracy: float | None
) -> Section:
    scored, total = sum(model.scored for model in models), sum(len(model.cases) for model in models)
    wrong = sum(len(case.wrong) for model in models for case in model.cases)
    scripted = " (scripted models)" if any(model.caveat for model in models) else ""
    notes = list(_notes(models, prices))
    return Section(
        "fields",
        f"{scored} of {total} scored, wrong fields: {wrong}{scripted}",
        checks=[check for model in models for check in _checks(model, least_accuracy)],
        blocks=[*_details(task, models), Table(task.name, _COLUMNS, [*map(_row, models)]), *map(Note, notes)],
        figures=[figure for model in models for figure in _figures(model)],
        data={
            "task": task.name,
            "pricesAsOf": prices.as_of.isoformat(),
            "notes": notes,
            "models": [_model_json(task, model) for model in models],
        },
    )
