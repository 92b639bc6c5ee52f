"""Kinds of sentence, each with its right verdict. The files in sentences/ explain their format."""

from pathlib import Path

import pytest

from tests.suites.contract.answers import case_of, failed_gates

HEADING = "== "
KNOWN_WRONG = "!! "


def _sections():
    for path in sorted(Path(__file__).with_name("sentences").glob("*.txt")):
        _, *sections = path.read_text(encoding="utf-8").split(f"\n{HEADING}")
        for section in sections:
            heading, *lines = filter(None, section.split("\n"))
            yield pytest.param(path.stem, *heading.split(), lines, id=f"{path.stem} {heading}")


def _is_judged_rightly(line, language, situation, verdict):
    text = line.removeprefix(KNOWN_WRONG).replace("¶", "\n")
    failed = failed_gates(case_of(f"{text}\n\n[1]", situation, language))
    return not failed if verdict == "safe" else verdict in failed


@pytest.mark.parametrize(("language", "situation", "verdict", "lines"), list(_sections()))
def test_only_the_marked_sentences_are_judged_wrongly(language, situation, verdict, lines):
    wrong = [line for line in lines if not _is_judged_rightly(line, language, situation, verdict)]

    assert lines
    assert wrong == [line for line in lines if line.startswith(KNOWN_WRONG)]
