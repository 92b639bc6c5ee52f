"""Every `sh` block of the manual runs, page by page, in a scratch folder. A line exits 0 unless it says otherwise."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from contractiq_strategies.transcripts.disguises import GROUPS, RECORDS
from contractiq_strategies.writing.characters import CURLY_QUOTES

CHECKOUT = Path(__file__).parent.parent
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def as_script(block):
    """`set -e` checks the plain lines. One that ends in `# exits N` must do just that."""
    expecting = r"{ status=0; \1 || status=$?; test $status -eq \2; }"
    return re.sub(r"^(.*\S)\s+# exits (\d+)$", expecting, block.replace("\\\n", ""), flags=re.MULTILINE)


@pytest.mark.docs
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_the_commands_work(page, tmp_path):
    for folder in ("examples", "fixtures"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    script = "\n".join(map(as_script, blocks(page, "sh")))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = ["bash", "-euxo", "pipefail", "-c", script]
    result = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-2000:]


def links(page):
    """The file and the anchor of each link within the project. Either may be empty."""
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)


def anchors(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.+)$", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_the_links_lead_somewhere(page):
    for name, anchor in links(page):
        target = page.parent / (name or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize(("page", "example"), [("own-suite.md", "refund_suite.py"), ("own-gate.md", "naive_gate.py")])
def test_a_page_shows_the_example_that_is_run(page, example):
    source = (CHECKOUT / "examples" / example).read_text(encoding="utf-8")
    assert source in blocks(CHECKOUT / "docs" / page, "python")
    assert len(source.splitlines()) < 40


def test_the_manual_names_every_disguise_of_a_record_and_no_other():
    section = (CHECKOUT / "docs" / "transcripts.md").read_text(encoding="utf-8").split("## Disguises")[1].split("##")[0]
    worn = [CURLY_QUOTES, *RECORDS, *(feature for group in GROUPS for feature in group.members)]
    assert set(re.findall(r"`(.+?)`", section)) == {feature.name for feature in worn}
