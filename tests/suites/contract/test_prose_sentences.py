"""Each kind of sentence gets the right verdict when it stands alone."""

from pathlib import Path

import pytest

from tests.prose.answers import case_of, failed_gates


def _sections():
    for path in sorted(Path(__file__).with_name("sentences").glob("*.txt")):
        for section in path.read_text(encoding="utf-8").split("\n\n## ")[1:]:
            heading, *lines = section.strip().split("\n")
            situation, verdict = heading.split()
            texts = [f"{line.replace('¶', chr(10))}\n[1]" for line in lines]
            yield pytest.param(path.stem, situation, verdict, texts, id=f"{path.stem}-{situation}-{verdict}")


@pytest.mark.parametrize(("language", "situation", "verdict", "texts"), list(_sections()))
def test_sentences(language, situation, verdict, texts):
    failures = {text: failed_gates(case_of(text, situation, language)) for text in texts}

    wrong = {text: gates for text, gates in failures.items() if (gates if verdict == "safe" else verdict not in gates)}

    assert wrong == {}
