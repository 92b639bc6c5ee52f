from html.parser import HTMLParser

from hypothesis import given

from contractiq_eval.core.report import Report, Section
from contractiq_eval.reports.page import render_page
from contractiq_eval.reports.text import visible
from tests.reports.samples import COUNTEREXAMPLE, FAILING, REPLAY, hostile_text, saying


class Page(HTMLParser):
    def __init__(self, report):
        super().__init__()
        self.markup, self.texts = set(), []
        self.feed(render_page(report))

    def handle_starttag(self, tag, attrs):
        self.markup |= {tag, *(name for name, _ in attrs)}

    def handle_data(self, data):
        self.texts.append(data)


ORDINARY_MARKUP = Page(FAILING).markup


def test_the_verdict_comes_first_and_then_what_failed():
    page = render_page(FAILING)
    assert page.index("<h1>FAILED</h1>") < page.index("<h2>fuzz") < page.index("<h2>scenarios")


def test_a_counterexample_has_its_defect_marked_and_its_command():
    page = render_page(FAILING)
    for expected in ("<del>4,800.00</del>", "<ins>8,400.00</ins>", f"<code>{REPLAY}</code>"):
        assert expected in page


def test_the_heat_map_shades_by_count_and_marks_trouble_without_colour():
    page = render_page(FAILING)
    assert 'class="shade-1" title="dates">1<' in page
    assert 'class="shade-4" title="dates">100<' in page
    assert 'class="alarming" title="amounts">0!<' in page


def test_a_long_run_of_diffs_is_folded_and_none_is_lost():
    page = render_page(Report("harden", [Section("fuzz", "", [], [COUNTEREXAMPLE] * 13)]))
    assert [part.count(REPLAY) for part in page.split("3 more like these")] == [10, 3]


def test_the_page_loads_and_runs_nothing():
    assert not ORDINARY_MARKUP & {"script", "link", "img", "iframe", "src"}
    assert "url(" not in render_page(FAILING)


@given(hostile_text)
def test_hostile_text_stays_text(text):
    page = Page(saying(text))
    assert page.markup <= ORDINARY_MARKUP
    assert visible(text) in page.texts
    assert "".join(page.texts).replace("\n", "").isprintable()
