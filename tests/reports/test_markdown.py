from hypothesis import given, settings
from markdown_it import MarkdownIt

from contractiq_eval.core.report import Check, Diff, Note, Report, Section, Status, Table
from contractiq_eval.reports.markdown import MAX_BYTES, render_markdown
from contractiq_eval.reports.text import one_line
from tests.reports.samples import FAILING, REPLAY, hostile_text, saying

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def test_it_opens_with_the_verdict_and_holds_the_findings():
    text = render_markdown(FAILING)
    assert text.startswith("# ❌ contractiq-eval harden: FAILED\n")
    for expected in ("| wrong_amount | It passed every gate. |", "Known hole.", f"```sh\n{REPLAY}\n```", "- seed: 7"):
        assert expected in text


@settings(max_examples=100)
@given(hostile_text)
def test_hostile_text_makes_no_markup(text):
    def outline(tokens):
        return [token.type for token in tokens if token.tag != "p" and token.type != "inline"]

    tokens = PARSER.parse(render_markdown(saying(text)))
    inline = [child for token in tokens for child in token.children or ()]
    assert outline(tokens) == outline(PARSER.parse(render_markdown(saying("plain"))))
    assert {child.type for child in inline} == {"text"}
    assert one_line(text).strip() in [child.content for child in inline] or not text.strip(" ")


def test_a_bare_address_is_no_link():
    report = Report("check", [Section("check", "", [], [Note("http://example.com www.example.com")])])
    assert r"http\://example.com www\.example.com" in render_markdown(report)


def test_a_huge_report_fits_a_job_summary_and_keeps_every_stage():
    blocks = [Diff("diff", "a", "é" * 50_000, ("a", "b")), Table("table", ["cell"], [["é" * 1000]] * 600)]
    checks = [Check(f"case-{number}", Status.FAILED) for number in range(300)]
    text = render_markdown(Report("harden", [Section("huge", "bad", checks, blocks), *FAILING.sections], {"seed": 7}))
    assert len(text.encode()) <= MAX_BYTES
    for expected in ("and 100 more", "Cut here", REPLAY, "- seed: 7"):
        assert expected in text
