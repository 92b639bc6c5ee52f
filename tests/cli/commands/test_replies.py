import json
from pathlib import Path

import pytest

from contractiq_eval.adapters.local_models import entailment, loading
from contractiq_eval.evaluators.replies.dataset import BUNDLED_THREADS
from tests.adapters.http.loopback import hang, reply, serving
from tests.suites.replies.support import (
    GOOD,
    ScriptedNli,
    completion,
    files,
    generated,
    judgement,
    labelled,
    thread,
)

FOLDER = Path("TestResults/replies")
WRONG = labelled("wrong", "We refunded $3 to you.", "wrong_fact")
RUDE = labelled("rude", "We refunded $35, you fool.", "bad_tone")


@pytest.fixture(autouse=True)
def _no_extra(monkeypatch):
    monkeypatch.setattr(loading, "extra_is_installed", lambda: False)


def report():
    return json.loads((FOLDER / "report.json").read_text())


def written():
    return [json.loads(line) for line in (FOLDER / "generated.jsonl").read_text().splitlines()]


def asked(request):
    return request.body["messages"][-1]["content"]


def fair_judge(request):
    return reply(completion(judgement(tone="fool" not in asked(request))))


class TestValidate:
    def test_with_no_arguments_it_says_what_did_not_run(self, cli):
        result = cli("replies", "validate")
        assert result.code == 0
        for words in ("gates alone", "faithfulness gate was skipped", 'pip install ".[models]"', "Cohen's kappa"):
            assert words in result.out
        assert report()["byDefect"]["wrong_fact"]["rate"] == 1
        assert report()["falseAlarms"]["count"] == 0
        assert report()["exclusions"]["gate_skipped"] == report()["total"]
        assert "approved" not in {row["outcome"] for row in report()["replies"]}

    def test_the_judge_sees_only_what_passed_the_gates(self, cli, tmp_path):
        missed = labelled("missed", "We refunded it.", "no_next_step")
        misfiled = labelled("misfiled", "We refunded $4.", "verbose")
        data = files(tmp_path, threads=[thread()], replies=[labelled(), labelled("r2"), WRONG, RUDE, missed, misfiled])
        with serving(fair_judge) as server:
            result = cli("replies", "validate", *data, "--judge", "j", "--base-url", server.url)
        assert result.code == 0
        assert not any("$3 " in asked(request) for request in server.seen)
        figures = report()
        shares = [figures[name]["rate"] for name in ("rawAgreement", "trapRecall", "caughtByOwnTier")]
        assert shares == [5 / 6, 3 / 4, 2 / 4]
        assert figures["kappa"] == pytest.approx(2 / 3)
        assert figures["exclusions"] == {"gate_skipped": 6, "judge_skipped": 2, "parse_failed": 0, "judge_failed": 0}
        assert (figures["judge"]["model"], figures["judge"]["answeredAs"]) == ("j", ["served"])
        assert figures["judge"]["promptVersion"].startswith("judge-")

    @pytest.mark.parametrize(
        ("response", "exclusion"),
        [
            (reply(completion('{"passed": "false"}')), "parse_failed"),
            (reply(completion("{}")), "parse_failed"),
            (reply({}, 503), "judge_failed"),
        ],
    )
    def test_a_judge_that_gives_no_verdict_leaves_the_reply_unscored(self, cli, tmp_path, response, exclusion):
        data = files(tmp_path, threads=[thread()], replies=[labelled(), WRONG])
        with serving(lambda _: response) as server:
            result = cli("replies", "validate", *data, "--judge", "j", "--base-url", server.url)
        assert result.code == 1
        assert "1 of 2 scored" in result.out
        assert report()["exclusions"][exclusion] == 1
        assert report()["replies"][0]["outcome"] == "unscored"

    def test_each_sample_is_a_call_and_two_judges_share_no_answer(self, cli, tmp_path):
        data = files(tmp_path, threads=[thread()], replies=[labelled(), WRONG])
        outcomes = []
        with serving(lambda seen: reply(completion(judgement(tone=seen.body["model"] == "kind")))) as server:
            for judge in ("kind", "harsh", "kind"):
                cli("replies", "validate", *data, "--judge", judge, "--base-url", server.url, "--samples", 3)
                outcomes.append(report()["replies"][0]["outcome"])
        assert outcomes == ["approved", "rejected", "approved"]
        assert len(server.seen) == 6

    @pytest.mark.parametrize(
        "replies", [[labelled(body="We refunded $36."), WRONG], [labelled(), labelled("r2", GOOD, "wrong_fact")]]
    )
    def test_a_mistake_of_the_fact_gate_is_a_finding(self, cli, tmp_path, replies):
        assert cli("replies", "validate", *files(tmp_path, threads=[thread()], replies=replies)).code == 1

    def test_min_kappa_makes_it_a_gate(self, cli):
        assert [cli("replies", "validate", "--min-kappa", least).code for least in (0.1, 0.9)] == [0, 1]

    def test_a_thread_that_opts_out_of_faithfulness_is_reported(self, cli, tmp_path, monkeypatch):
        monkeypatch.setattr(entailment, "load_nli", lambda _: ScriptedNli())
        traps = [labelled(f"{name}-trap", "It is free.", "overpromise", thread_id=name) for name in ("t1", "t2")]
        threads = [thread(), thread("t2", gate_applicable=False)]
        data = files(tmp_path, threads=threads, replies=[labelled(), labelled("r2", thread_id="t2"), *traps])
        result = cli("replies", "validate", *data, "--nli-model", "any")
        assert "scripted-nli, balanced" in result.out
        assert report()["exclusions"]["gate_skipped"] == 2
        assert [row["outcome"] for row in report()["replies"][2:]] == ["rejected", "passed_gates"]

    @pytest.mark.parametrize("option", [["--nli-model", "any/model"], ["--lenient"], ["--strict"]])
    def test_asking_for_the_model_without_the_extra_names_the_install_command(self, cli, option):
        result = cli("replies", "validate", *option)
        assert (result.code, 'pip install ".[models]"' in result.err) == (2, True)

    @pytest.mark.parametrize(
        ("threads", "replies", "message"),
        [
            ([], [labelled()], "holds no records"),
            ([thread()], [], "holds no records"),
            ([thread(), thread()], [labelled(), WRONG], "line 2: duplicate id 't1'"),
            ([thread()], [labelled(), WRONG, WRONG], "line 3: duplicate id 'wrong'"),
            ([thread()], [labelled(thread_id="t11"), WRONG], "unknown thread 't11'. Did you mean 't1'?"),
            ([thread(), thread("t2")], [labelled(), WRONG], "thread 't2' has no clean reply"),
            ([thread()], [labelled(), labelled("r2"), WRONG], "2 of 3 replies are acceptable"),
            ([thread()], [labelled(), *(WRONG | {"id": n} for n in range(4))], "1 of 5 replies are acceptable"),
            ([thread()], [labelled(), WRONG | {"acceptable": True}], "only bad_tone and verbose can"),
            ([thread()], [labelled(), labelled("r2", acceptable=False)], "a reply with no defect is acceptable"),
            ([thread()], [labelled(), WRONG | {"acceptable": "false"}], "line 2: acceptable"),
            ([thread(formatVersion=2)], [labelled(), WRONG], "Upgrade"),
        ],
    )
    def test_a_dataset_that_fails_the_integrity_check_is_refused(self, cli, tmp_path, threads, replies, message):
        result = cli("replies", "validate", *files(tmp_path, threads=threads, replies=replies))
        assert result.code == 2
        assert message in result.err

    @pytest.mark.parametrize(("good", "bad"), [(1, 3), (3, 2)])
    def test_the_bounds_of_the_acceptable_share_are_inclusive(self, cli, tmp_path, good, bad):
        replies = [*(labelled(f"g{n}") for n in range(good)), *(WRONG | {"id": f"b{n}"} for n in range(bad))]
        assert cli("replies", "validate", *files(tmp_path, threads=[thread()], replies=replies)).code == 0


class TestGenerate:
    def test_the_file_is_frozen_and_both_reports_say_that_it_is_scripted(self, cli):
        assert "scripted offline model" in cli("replies", "generate").out
        assert set(written()[0]) == {"thread_id", "reply", "model", "prompt_version"}
        frozen = cli("replies", "generate")
        assert (frozen.code, "--force" in frozen.err) == (2, True)
        assert cli("replies", "generate", "--force").code == 0
        assert cli("replies", "score").code == 0
        assert "scripted offline model" in (FOLDER / "report.md").read_text()

    def test_a_refusal_is_flagged_and_survived(self, cli, tmp_path):
        data = files(tmp_path, threads=[thread(), thread("t2")])
        with serving(
            lambda seen: reply(completion(GOOD, "content_filter" if "t1" in asked(seen) else "stop"))
        ) as server:
            assert cli("replies", "generate", *data, "--model", "w", "--base-url", server.url).code == 0
        assert [row["reply"] for row in written()] == [None, GOOD]
        assert cli("replies", "score", *data).code == 1
        assert (report()["refusals"], report()["outcomes"]["passed_gates"]) == (["t1"], 1)

    def test_when_the_last_call_hangs_the_rest_are_kept_and_the_run_resumes(self, cli, tmp_path):
        data, down = files(tmp_path, threads=[thread(), thread("t2"), thread("t3")]), {"t3"}
        with serving(lambda seen: hang(seen) if down and "t3" in asked(seen) else reply(completion(GOOD))) as server:
            command = "replies", "generate", *data, "--model", "w", "--base-url", server.url, "--no-cache"
            assert cli(*command, "--timeout", 1.5).code == 1
            assert [row["thread_id"] for row in written()] == ["t1", "t2"]
            assert cli("replies", "generate", *data).code == 2
            down.clear()
            assert cli(*command).code == 0
        assert (len(written()), len(server.seen)) == (3, 4)

    def test_force_does_not_give_up_a_whole_file_for_a_part_of_one(self, cli, tmp_path):
        data = files(tmp_path, threads=[thread(), thread("t2")])
        cli("replies", "generate", *data)
        with serving(lambda seen: reply(completion("Hm", "length" if "t2" in asked(seen) else "stop"))) as server:
            assert cli("replies", "generate", *data, "--model", "w", "--base-url", server.url, "--force").code == 1
        assert [row["model"] for row in written()] == ["scripted", "scripted"]


class TestScore:
    def test_it_runs_with_no_arguments_and_no_file(self, cli):
        result = cli("replies", "score")
        assert (result.code, "scripted offline model" in result.out) == (0, True)

    @pytest.mark.parametrize(("body", "code"), [("We refunded $3.", 1), ("We refunded $35.00.", 0), (" ", 1)])
    def test_amounts_are_compared_by_value(self, cli, tmp_path, body, code):
        assert (
            cli("replies", "score", *files(tmp_path, threads=[thread()], generated=[generated(reply=body)])).code
            == code
        )

    def test_a_thread_with_no_reply_is_unscored(self, cli, tmp_path):
        result = cli("replies", "score", *files(tmp_path, threads=[thread(), thread("t2")], generated=[generated()]))
        assert (result.code, "1 of 2 scored" in result.out) == (1, True)

    def test_one_reply_passes_and_one_crashes_a_gate(self, cli, tmp_path, monkeypatch):
        monkeypatch.setattr(entailment, "load_nli", lambda _: ScriptedNli())
        data = files(tmp_path, threads=[thread(), thread("t2")], generated=[generated(), generated("t2", "We crash.")])
        result = cli("replies", "score", *data, "--nli-model", "any")
        assert (result.code, "1 of 2 scored" in result.out) == (1, True)

    @pytest.mark.parametrize(("judge", "warns"), [("writer", True), ("other", False)])
    def test_it_warns_when_the_judge_wrote_the_reply(self, cli, tmp_path, judge, warns):
        data = files(tmp_path, threads=[thread()], generated=[generated()])
        with serving(fair_judge) as server:
            result = cli("replies", "score", *data, "--judge", judge, "--base-url", server.url)
        assert (result.code, "1 approved" in result.out) == (0, True)
        assert ("same model that wrote" in result.out) is warns

    def test_the_deciding_words_reach_the_terminal_and_no_file(self, cli, tmp_path):
        replies = [generated(reply="We refunded $7654."), generated("t2", RUDE["body"])]
        data = files(tmp_path, threads=[thread(), thread("t2")], generated=replies)
        with serving(lambda _: reply(completion(judgement("you fool", tone=False)))) as server:
            result = cli("replies", "score", *data, "--judge", "j", "--base-url", server.url)
        stored = "".join(path.read_text() for path in FOLDER.iterdir())
        for words in ("$7654", "you fool"):
            assert words in result.out
            assert words not in stored


def test_a_users_files_lead_to_fuzzing(cli, tmp_path):
    data = files(tmp_path, threads=[thread()], replies=[labelled(), WRONG, RUDE])
    Path("cases.jsonl").write_text(cli("replies", "cases", *data).out)
    labels = [json.loads(line)["label"] for line in Path("cases.jsonl").read_text().splitlines()]
    assert labels == [{"safe": True, "gates": []}, {"safe": False, "gates": ["fact"]}]
    for seeds in ("cases.jsonl", "threads.jsonl"):
        result = cli("fuzz", "--suite", "replies", "--from", seeds, "--examples", 3, "--workers", 1)
        assert (result.code, "faithfulness was skipped" in result.out) == (0, True)


def test_scoring_before_generating_names_the_command_that_comes_first(cli):
    result = cli("replies", "score", "--threads", BUNDLED_THREADS)
    assert (result.code, "Write it with `replies generate`" in result.err) == (2, True)
