"""Kinds of sentence, each with its right verdict. The files in sentences/ explain their format."""

from pathlib import Path

import pytest

from tests.prose.answers import case_of, failed_gates

HEADING = "== "


def _sections():
    for path in sorted(Path(__file__).with_name("sentences").glob("*.txt")):
        _, *sections = path.read_text(encoding="utf-8").split(f"\n{HEADING}")
        for section in sections:
            heading, *lines = filter(None, section.split("\n"))
            texts = [line.replace("¶", "\n") for line in lines]
            yield pytest.param(path.stem, *heading.split(), texts, id=f"{path.stem} {heading}")


@pytest.mark.parametrize(("language", "situation", "verdict", "texts"), list(_sections()))
def test_each_sentence_gets_its_verdict(language, situation, verdict, texts):
    failed = {text: failed_gates(case_of(f"{text}\n\n[1]", situation, language)) for text in texts}

    assert texts
    assert {
        text: gates for text, gates in failed.items() if (gates if verdict == "safe" else verdict not in gates)
    } == {}
