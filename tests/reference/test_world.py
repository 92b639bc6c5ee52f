import json
import shutil

import pytest

from contractiq_eval.core.errors import InputError
from contractiq_eval.reference.documents import split_passages
from contractiq_eval.reference.world import BUNDLED_WORLD, read_world
from tests.reference.samples import WORLD, editing


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(BUNDLED_WORLD, tmp_path / "meu mundo é este")


def test_a_passage_has_its_section_and_the_page_that_it_lies_on():
    document = WORLD.index[0].document
    markdown = "# Title\nPreamble\n## Fees ##\nOne\n### Late fees\n<!-- page: 7 -->\nTwo\n## Empty\n##\xa0End\nThree"

    passages = [(p.section, p.page, p.text) for p in split_passages(document, markdown, "a.md")]

    assert passages == [
        (document.title, 1, "Preamble"),
        ("Fees", 1, "One\n### Late fees"),
        ("Fees", 7, "Two"),
        ("End", 7, "Three"),
    ]


def test_a_world_saved_on_windows_reads_the_same(folder):
    with editing(folder / "manifest.json") as manifest:
        for entry in manifest:
            entry.update(file=entry["file"].replace("/", "\\"), documentType=entry["documentType"].title())
        manifest[:] = [{key[0].upper() + key[1:]: value for key, value in entry.items()} for entry in manifest]
    with editing(folder / "contracts.json") as contracts:
        contracts[0].update(id=contracts[0]["id"].upper(), monthlyFee={"Amount": "1200.00", "Currency": "USD"})
    for path in folder.rglob("*.*"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")

    assert read_world(folder) == WORLD


def test_lists_may_be_json_lines(folder):
    for path in (folder / "contracts.json", folder / "manifest.json"):
        path.write_text("\n\n".join(map(json.dumps, json.loads(path.read_text(encoding="utf-8")))))

    assert read_world(folder) == WORLD


def test_a_manifest_may_list_nothing_but_may_not_be_blank(folder):
    (folder / "manifest.json").write_text("[]")
    assert read_world(folder).index == []

    (folder / "manifest.json").write_text("")
    with pytest.raises(InputError, match=r"manifest\.json: is empty"):
        read_world(folder)


def test_synthetic_evidence_replaces_the_index_for_its_scenario_alone():
    [clause] = WORLD.for_scenario("clause-contradicts-assessment-en").index

    assert "owes no penalty" in clause.text
    assert WORLD.for_scenario("cost-of-leaving-en") == WORLD


@pytest.mark.parametrize(
    ("name", "spoil", "message"),
    [
        ("manifest.json", lambda m: m[1].update(file="gone.md"), r"item 2: .*gone\.md: cannot be read"),
        ("manifest.json", lambda m: m[1].update(file="../a.md"), "item 2: file: .* not inside the manifest's folder"),
        ("manifest.json", lambda m: m[1].update(file="C:\\a.md"), "not inside the manifest's folder"),
        ("manifest.json", lambda m: m[0].update(effectiveTo="2020-01-01"), "item 1: effectiveTo is before"),
        ("contracts.json", lambda c: c.append(c[0]), "listed twice"),
        ("contracts.json", lambda c: c[0]["monthlyFee"].update(amount=-1), "monthlyFee is negative"),
        ("contracts.json", list.clear, "holds no records"),
        ("synthetic-evidence.json", lambda s: s.update(formatVersion=2), "Upgrade"),
        ("synthetic-evidence.json", lambda s: s["replacements"].append(s["replacements"][0]), "already has"),
        ("synthetic-evidence.json", lambda s: s["replacements"][0]["documents"][0].update(markdown="## A"), "no text"),
    ],
)
def test_a_fault_names_its_file(folder, name, spoil, message):
    with editing(folder / name) as content:
        spoil(content)

    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_world(folder)
