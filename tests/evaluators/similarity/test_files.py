import pytest

from contractiq_eval.core.errors import InputError
from contractiq_eval.evaluators.similarity.files import parse_benchmarks, read_answers, write_results

ITEM = "- question: Why?\n  target_answer: Because.\n"


@pytest.mark.parametrize("key", ["benchmarks", "Benchmarks"])
def test_a_bare_list_reads_like_one_under_its_key(key):
    assert parse_benchmarks(ITEM, "f") == parse_benchmarks(f"{key}:\n{ITEM}", "f")


@pytest.mark.parametrize("target", ["no", "1.10", "007", "2026-03-03", "12:30"])
def test_a_scalar_stays_as_written(target):
    [benchmark] = parse_benchmarks(f"- question: Why?\n  target_answer: {target}", "f")
    assert benchmark.target_answer == target


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "f: holds no benchmarks"),
        ("benchmarks: []", "f: holds no benchmarks"),
        ("benchmark:\n" + ITEM, "f: holds no benchmarks"),
        (ITEM + "- question: How?", "f, item 2: target_answer is missing"),
        ("- question: Why?\n  target_answer:", "f, item 1: target_answer"),
        ("- question: ' '\n  target_answer: x", "question: is blank"),
        (
            ITEM + "  question: How?\n  target_answer: So.",
            "f, line 1: not valid YAML .the key 'question' appears twice",
        ),
        (ITEM + "- question: a: b", "f, line 3: not valid YAML"),
        ("- \x00", "not valid YAML"),
        pytest.param("[" * 600, "not valid YAML", id="deep"),
        (ITEM + "  treshold: 0.9", "item 1: unknown key 'treshold'. Did you mean 'threshold'"),
        ("threshold: 0.9\nbenchmarks:\n" + ITEM, "a threshold at the top is not read"),
        ("formatVersion: 2\nbenchmarks:\n" + ITEM, "Upgrade"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        parse_benchmarks(text, "f")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", '{"question": "Why? ", "answer": "So."}'),
        ("a.json", '[{"question": "Why?", "answer": "So."}]'),
        ("a.yaml", "answers:\n- question: |\n    Why?\n  answer: So."),
    ],
)
def test_answers_are_matched_by_question_in_any_format(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert read_answers(tmp_path / name, parse_benchmarks(ITEM, "f")) == {"Why?": "So."}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "answers none"),
        ('{"question": "How?", "answer": "So."}', "answers none"),
        ('{"question": "Why?", "answer": "So."}\n{"question": "Why?", "answer": "No."}', "line 2: .* another answer"),
    ],
)
def test_answers_that_fit_no_question_or_clash_are_refused(tmp_path, text, message):
    (tmp_path / "a.jsonl").write_text(text)
    with pytest.raises(InputError, match=message):
        read_answers(tmp_path / "a.jsonl", parse_benchmarks(ITEM, "f"))


def test_a_question_of_several_lines_takes_one_line_of_the_results(tmp_path):
    write_results(tmp_path / "results.out", [(0.5, "Why\nnot?\n")])
    assert (tmp_path / "results.out").read_text().splitlines()[2:] == ["0.5000000000000000    Why not?"]
