"""The widget in Chromium, on a page whose origin is not the feedback server's."""

import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from contractiq_eval.feedback.votes import Entry
from contractiq_eval.files import journal

pytestmark = pytest.mark.browser

QUIET = (
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
)
HOSTILE = "<img src=x onerror=\"document.title='ran'\"> ação"
PAGE = """<!doctype html><html lang="en"><title>Shop</title>
<meta http-equiv="Content-Security-Policy" content="default-src {server}; form-action 'self'">
<form action="/submitted"><p id="answer">USD 1</p></form>
<script src="{server}/feedback/widget.js"></script>"""


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "These tests need Chromium on PATH."
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET, chromium_sandbox=not is_root)


class Visit:
    def __init__(self, page, process, server, folder):
        self.page, self.process, self.server, self._folder = page, process, server, folder

    def mount(self, **options):
        options = {"feature": "chat", "context": {"input": "Penalty?", "output": "USD 1"}, **options}
        self.page.evaluate("options => { Feedback.mount(document.getElementById('answer'), options) }", options)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hears(self, words):
        self.page.get_by_role("status").filter(has_text=words).wait_for()

    def focus(self):
        return self.page.locator(":focus").aria_snapshot()

    def votes(self):
        return [(entry.vote, entry.comment) for entry in self.entries()]

    def entries(self):
        return list(journal.entries(self._folder / "feedback.jsonl", Entry))


@pytest.fixture
def open_page(browser, start_server, tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site, browser.new_context() as context:
        Thread(target=site.serve_forever, daemon=True).start()

        def visit(*options):
            process, server = start_server(*options)
            (tmp_path / "index.html").write_text(PAGE.format(server=server))
            page = context.new_page()
            page.goto(f"http://localhost:{site.server_port}/")
            return Visit(page, process, server, tmp_path / "feedback")

        yield visit
        site.shutdown()


@pytest.mark.parametrize("path", ["", "/feedback"])
def test_a_thumbs_up_counts_once_however_often_it_is_clicked(open_page, path):
    visit = open_page()
    visit.mount(endpoint=visit.server + path)
    visit.page.get_by_role("button", name="Thumbs up").dblclick()
    visit.hears("Thank you")
    assert visit.votes() == [("up", "")]
    assert visit.entries()[0].context == {"input": "Penalty?", "output": "USD 1"}


def test_a_thumbs_down_by_keyboard_needs_a_comment_and_keeps_the_focus(open_page):
    visit = open_page()
    visit.mount()
    visit.press("Tab", "Tab", "Space")
    assert 'textbox "What went wrong?"' in visit.focus()
    visit.press("Escape")
    assert 'button "Thumbs down"' in visit.focus()
    visit.press("Enter", "Space", "Enter")
    visit.hears("comment is required")
    assert visit.votes() == []

    visit.page.keyboard.type(HOSTILE)
    visit.press("Enter")
    visit.hears("Thank you")
    assert visit.votes() == [("down", HOSTILE)]
    assert 'button "Thumbs down"' in visit.focus()
    assert (visit.page.title(), "submitted" in visit.page.url) == ("Shop", False)


def test_a_failure_is_announced_and_the_comment_can_be_sent_again(open_page, start_server):
    visit = open_page()
    visit.mount()
    visit.process.kill()
    visit.process.wait()
    visit.page.get_by_role("button", name="Thumbs down").click()
    visit.page.get_by_role("textbox").fill("Wrong amount")
    visit.page.get_by_role("button", name="Send").click()
    visit.hears("failed")
    assert visit.page.get_by_role("textbox").input_value() == "Wrong amount"

    start_server("--port", visit.server.rpartition(":")[2])
    visit.page.get_by_role("button", name="Send").click()
    visit.hears("Thank you")
    assert visit.votes() == [("down", "Wrong amount")]


def test_a_refusal_is_not_thanked(open_page):
    visit = open_page()
    visit.mount(feature="too long " * 20, labels={"failed": HOSTILE})
    visit.press("Tab", "Enter")
    visit.hears(HOSTILE)
    assert visit.votes() == []


def test_a_page_that_may_vote_cannot_read_what_users_wrote(open_page):
    visit = open_page("--allow-origin", "*")
    reading = "url => fetch(url).then(response => response.ok, () => false)"
    routes = ("widget.js", "export", "review")
    assert [visit.page.evaluate(reading, f"{visit.server}/feedback/{r}") for r in routes] == [True, False, False]
