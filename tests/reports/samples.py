"""Reports for the renderers' tests."""

from hypothesis import strategies as st

from contractiq_eval.core.report import Check, Diff, Figure, HeatMap, Note, Report, Section, Status, Table

REPLAY = "contractiq-eval replay TestResults/harden/counterexamples/" + "wrong-amount-" * 12 + ".json"
COUNTEREXAMPLE = Diff(
    "Miss: wrong_amount",
    "The penalty is USD 4,800.00 [1].",
    "The penalty is USD 8,400.00 [1].",
    ("twin", "counterexample"),
    notes=["The amount is not the assessment's."],
    command=REPLAY,
)
FAILING = Report(
    "harden",
    [
        Section("scenarios", "1 of 1 passed", [Check("acme", Status.PASSED)], data={"totalScenarios": 1}),
        Section(
            "fuzz",
            "1 miss",
            [
                Check("wrong_amount", Status.FAILED, "It passed every gate."),
                Check("wrong_date", Status.ERROR, "The gate crashed."),
                Check("wrong_notice", Status.WAIVED, "Known hole."),
                Check("wrong_party", Status.PASSED),
            ],
            [
                COUNTEREXAMPLE,
                Table("Attacks", ("Attack", "Pairs"), [("wrong_amount", "7"), ("wrong_date", "100")]),
                HeatMap(
                    "Catches",
                    ("amounts", "dates"),
                    {"wrong_amount": {"dates": 1}, "wrong_date": {"dates": 100}},
                    frozenset({("wrong_amount", "amounts")}),
                ),
                Note("A customer's own words", private=True),
            ],
            [Figure("miss rate", 0.25, higher_is_better=False)],
            {"misses": 1},
        ),
        Section.skipped("outages", "a gate is under test"),
    ],
    {"seed": 7, "datasetSha256": "abc123"},
)

_FRAGMENTS = (
    *("<script>alert(1)</script>", "<img src=x onerror=alert(1)>", '"', "'", "]]>", "<!--", "&amp;", "&#60;", "</pre>"),
    *("[a](b)", "![a](b)", "```", "~~~", "`", "**", "_", "__", "~~", "|", "\\", "# ", "- ", "+ ", "1. ", "2)", "> "),
    *("---", "===", "    ", " ", "\n", "\n\n", "\r", "\t", "a", "http://example.com", "www.example.com", "[a]: b"),
    *("\x1b[2J", "\x9b", "\x00", "\x07", "\u202e", "\u200b", "\u2028", "\ud800", "\uffff", "\ufe0f", "\u3164"),
    *("[red]", "[/]", ":smile:", "{{ 7 * 7 }}", "::error::", "##vso[task.complete]", "[[ATTACHMENT|x]]"),
)
hostile_text = st.lists(st.sampled_from(_FRAGMENTS) | st.text(min_size=1, max_size=3), min_size=1, max_size=6).map(
    "".join
)


def saying(text):
    """A report with `text` in every place that holds any."""
    blocks = [
        Note(text),
        Table(text, (text, text), [(text, text)]),
        Diff(text, "before", text, (text, text), [text], text),
        HeatMap(text, (text,), {text: {text: 1}}),
    ]
    section = Section(text, text, [Check(text, Status.FAILED, text)], blocks, [Figure(text, 1, True)])
    return Report("harden", [section, Section.skipped("other", text)], {text: text})
