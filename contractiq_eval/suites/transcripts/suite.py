"""The transcripts suite, as the engine finds it."""

from collections.abc import Mapping

from contractiq_eval.core.suite import Suite
from contractiq_eval.suites.transcripts.gates import GATES
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_eval.suites.transcripts.reading import BUNDLED, TranscriptReader
from contractiq_eval.suites.transcripts.subject import TranscriptSubject
from contractiq_eval.suites.transcripts.weakenings import MUTATION
from contractiq_fixtures import ROOT


def _configured(values: Mapping[str, str]) -> Suite[Transcript]:
    return Suite(
        name="transcripts",
        case_model=Transcript,
        gates=GATES,
        subject=TranscriptSubject,
        text=lambda case: case.answer.text,
        data=ROOT / "transcripts",
        mutation=MUTATION,
        configure=_configured,
        reader=TranscriptReader.of(values),
        records=BUNDLED,
    )


SUITE = _configured({})
