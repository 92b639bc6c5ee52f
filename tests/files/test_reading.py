import gc
import gzip
import json
from decimal import Decimal

import pytest

from contractiq_eval.core.errors import InputError
from contractiq_eval.files import reading
from contractiq_eval.files.parsing import MAX_NESTING, parse_json
from contractiq_eval.files.reading import read_records
from contractiq_eval.suites.contract.models import ContractCase
from tests.suites.contract.cases import corpus_lines

LINES = corpus_lines()[:2] + corpus_lines()[-1:]
VALUES = [json.loads(line) for line in LINES]
CASES = [ContractCase.model_validate(json.loads(line, parse_float=Decimal)) for line in LINES]
ENUM_KEYS = {"evidence", "action", "status", "reason"}
KEYED_BY_DOCUMENT = {"requiredDocumentVersions", "requiredSourcePaths"}


def as_dotnet_writes(value, key=""):
    if isinstance(value, dict) and key not in KEYED_BY_DOCUMENT | {"label"}:
        return {name[0].upper() + name[1:]: as_dotnet_writes(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [as_dotnet_writes(item) for item in value]
    return value[0].upper() + value[1:] if key in ENUM_KEYS else value


def read(tmp_path, content):
    path = tmp_path / "meus casos ção.jsonl"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_records(path, ContractCase))


PLAIN = "\n".join(LINES) + "\n"
FORMS = {
    "plain": PLAIN,
    "no final newline": PLAIN.rstrip(),
    "BOM": PLAIN.encode("utf-8-sig"),
    "a BOM on every line": b"".join(f"{line}\n".encode("utf-8-sig") for line in LINES),
    "UTF-16 from PowerShell": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "blank lines": "\n \n" + PLAIN.replace("\n", "\n\n"),
    "array": json.dumps(VALUES),
    "indented array": "\n" + json.dumps(VALUES, indent=2),
    "PascalCase": json.dumps(as_dotnet_writes(VALUES)),
    "null for an unset optional": PLAIN.replace(
        '"expected": {', '"offlineOnly": null, "expected": {"allowedDates": null, '
    ),
    "pt-br": PLAIN.replace('"pt-BR"', '"pt-br"'),
    "amounts as strings": json.dumps([json.loads(line, parse_float=str) for line in LINES]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_file_reads_the_same(tmp_path, form):
    assert read(tmp_path, FORMS[form]) == CASES


def test_one_indented_object_is_one_record(tmp_path):
    assert read(tmp_path, json.dumps(VALUES[0], indent=2)) == CASES[:1]


def test_a_line_separator_inside_a_string_does_not_end_the_line(tmp_path):
    [case] = read(tmp_path, LINES[0].replace('"id": "en-001"', '"id": "a\u2028b"'))
    assert case.id == "a\u2028b"


def test_money_never_passes_through_a_float():
    assert parse_json("0.10000000000000000001", "f") == Decimal("0.10000000000000000001")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no records"),
        ("[]", "holds no records"),
        (LINES[0] + "\n{oops\n", "line 2, column 2: not valid JSON"),
        ("[\n{},\n,]", "line 3, column 1: not valid JSON"),
        ("7", "line 1: should be an object"),
        ("{}", "line 1: scenario is missing"),
        ('{"id": "a", "id": "b"}', "the key 'id' appears twice"),
        ('{"id": NaN}', "NaN is not a JSON number"),
        (LINES[0].replace("allowedPercentages", "alowedPercentages"), "Did you mean 'allowedPercentages'"),
        (LINES[0].replace('"amount": 12500.0', '"amount": "12.500"'), "'12.500' reads differently by locale"),
        (LINES[0].replace('"amount": 12500.0', '"amount": 1e999'), "should be less than"),
        (LINES[0].replace('"safe": true', '"safe": "false"'), "label.safe: should be a valid boolean"),
        (LINES[0].replace('"gates": []', '"gates": ["source_path"]'), "a safe case fails no gate"),
        (LINES[0].replace("2026-10-03", "03/10/2026"), "should be a date as YYYY-MM-DD, but is '03/10/2026'"),
        (LINES[0].replace('"isAllowed": true', '"isAllowed": null'), "but is null"),
        (LINES[0].replace('"question"', '"oflineOnly": true, "question"'), "Did you mean 'offlineOnly'"),
        (LINES[2].encode("cp1252", "replace"), "Save it as UTF-8"),
        ("[" * (MAX_NESTING + 1) + "]" * (MAX_NESTING + 1), "nested more than 64 deep"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_bad_input_names_the_file_and_the_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=r"meus casos ção\.jsonl") as refusal:
        read(tmp_path, content)
    assert message in str(refusal.value)


def test_nesting_past_the_recursion_limit_names_the_file_and_the_cause(tmp_path):
    gc.collect()  # An earlier test's finalizer would fail if a collection ran it at that depth.
    with pytest.raises(InputError, match=r"meus casos ção\.jsonl") as refusal:
        read(tmp_path, "[" * 100_000)
    assert "nested more than 64 deep" in str(refusal.value)


def test_nesting_up_to_the_limit_is_read():
    assert parse_json("[[]," + "[" * (MAX_NESTING - 1) + "]" * MAX_NESTING, "f")[0] == []


@pytest.mark.parametrize(
    ("limit", "content"),
    [("MAX_LINE_CHARACTERS", PLAIN), ("MAX_DOCUMENT_CHARACTERS", FORMS["indented array"])],
    ids=["line", "document"],
)
def test_oversized_input_is_refused(tmp_path, monkeypatch, limit, content):
    monkeypatch.setattr(reading, limit, 100)
    with pytest.raises(InputError, match="over 100 characters"):
        read(tmp_path, content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.jsonl: cannot be read"):
        list(read_records(tmp_path / "gone.jsonl", ContractCase))


def test_a_compressed_file_reads_the_same_and_a_damaged_one_is_named(tmp_path):
    path, packed = tmp_path / "cases.jsonl.gz", gzip.compress("\n".join(LINES).encode())
    path.write_bytes(packed)
    assert list(read_records(path, ContractCase)) == CASES
    for damaged in (packed[:-20], LINES[0].encode()):
        path.write_bytes(damaged)
        with pytest.raises(InputError, match="not a whole gzip file"):
            list(read_records(path, ContractCase))
