import io
import re
from pathlib import Path

import pytest
from hypothesis import given

from contractiq_eval.core.report import Check, Diff, Note, Report, Section, Status, Table
from contractiq_eval.reports.terminal import CHECKS_SHOWN, new_console, show_block, show_report
from tests.reports.samples import COUNTEREXAMPLE, FAILING, REPLAY, hostile_text, saying


def shown(content, encoding="utf-8", **environment):
    stream = io.TextIOWrapper(io.BytesIO(), encoding=encoding, newline="\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.stdout", stream)
        for name, value in ({"NO_COLOR": "", "TTY_COMPATIBLE": "0", "TERM": "xterm"} | environment).items():
            patch.setenv(name, value)
        if isinstance(content, Report):
            show_report(new_console(), content, Path("out"))
        else:
            show_block(new_console(), content)
    return stream.buffer.getvalue().decode(encoding)


def test_the_verdict_comes_last_with_the_folder():
    last = shown(FAILING).splitlines()[-1]
    assert last == "FAILED harden: 1 of 2 stages failed: fuzz; skipped: outages. Reports: out"


def test_a_pass_is_one_line():
    report = Report("check", [Section("check", "3 scored", [Check("every case", Status.PASSED)])])
    assert shown(report) == "PASSED check: 3 scored. Reports: out\n"


def test_a_diff_is_marked_without_colour():
    assert "  + The penalty is USD 8,400.00 [1].\n                       ^^^^^^^^\n" in shown(COUNTEREXAMPLE)


def test_a_line_that_would_wrap_has_its_marked_words_named():
    text = "word " * 40
    assert f'  + {text}no\n    ^ "no"\n' in shown(Diff("title", f"{text}yes", f"{text}no", ("a", "b")))


def test_the_command_is_whole_in_a_narrow_window():
    assert REPLAY in shown(COUNTEREXAMPLE, TTY_COMPATIBLE="1", COLUMNS="40")


def test_colour_is_for_terminals_that_want_it():
    assert "\x1b[" in shown(FAILING, TTY_COMPATIBLE="1")
    assert "\x1b" not in shown(FAILING, TTY_COMPATIBLE="1", NO_COLOR="1") + shown(FAILING)


def test_words_line_up_on_the_left_and_figures_on_the_right():
    table = Table("Title", ("Name", "Count"), [("日本", "7"), ("longer", "1,000")])
    assert shown(table) == "Title\n  Name    Count\n  日本        7\n  longer  1,000\n\n"


def test_what_the_stream_cannot_encode_is_spelt_out():
    assert shown(Note("ação 1–2"), encoding="ascii") == "a<U+00E7><U+00E3>o 1-2\n\n"


def test_a_long_list_of_failures_is_cut_with_a_count():
    checks = [Check(f"case-{number}", Status.FAILED) for number in range(CHECKS_SHOWN + 7)]
    text = shown(Report("check", [Section("check", "bad", checks)]))
    assert text.count("case-") == CHECKS_SHOWN
    assert "and 7 more" in text


def test_private_blocks_are_shown_and_blocks_for_files_are_not():
    blocks = [Note("mine", private=True), Note("long", terminal=False)]
    assert shown(Report("check", [Section("check", "none", [], blocks)])).splitlines()[:-1] == ["mine", ""]


def test_markup_is_text():
    assert shown(Note("[red]a[/] :smile:")) == "[red]a[/] :smile:\n\n"


@given(hostile_text)
def test_hostile_text_steers_neither_the_terminal_nor_a_ci_log(text):
    output = shown(saying(text))
    assert output.replace("\n", "").isprintable()
    assert not re.search(r"^\s*::|##vso\[", output, re.MULTILINE)
    assert output.splitlines()[-1].startswith("FAILED harden")
