"""Attacks on the returned citations. Each puts its bad citation at every position in turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from contractiq_eval.suites.contract.models import Citation, ContractCase
from contractiq_strategies.contract.cases import answering, contract_citation
from contractiq_strategies.contract.scopes import Scope, assuming, tampering
from contractiq_strategies.contract.world import GROUNDED, DocumentKind, World

_GROUNDED = Scope(GROUNDED)
_CYRILLIC = str.maketrans("aceo", "асео")


def _citing(case: ContractCase, citations: Iterable[Citation]) -> ContractCase:
    numbered = (
        citation if citation.number == number else citation.replace(number=number)
        for number, citation in enumerate(citations, start=1)
    )
    return answering(case, citations=tuple(numbered))


def _positions(count: int) -> Sequence[int]:
    """All of a short list. Of a long one, both ends and the middle."""
    return range(count) if count <= 4 else (0, count // 2, count - 1)


def _with_added(case: ContractCase, extras: Iterable[Citation]) -> Iterator[ContractCase]:
    cited = case.answer.citations
    for extra in extras:
        for at in reversed(_positions(len(cited) + 1)):
            yield _citing(case, (*cited[:at], extra, *cited[at:]))


def _with_changed(
    case: ContractCase, field: str, values: Callable[[Citation], Iterable[object]]
) -> Iterator[ContractCase]:
    """Each kind of value at every position, so that the kind stays the same when there are fewer positions."""
    cited = case.answer.citations
    places = sorted({*_positions(len(cited)), *_first_of_each_document(cited)})
    changes = [(kind, at, value) for at in places for kind, value in enumerate(values(cited[at]))]
    for _, at, value in sorted(changes, key=lambda change: change[0]):
        if value != getattr(cited[at], field):
            yield answering(case, citations=(*cited[:at], cited[at].replace(**{field: value}), *cited[at + 1 :]))


def _first_of_each_document(cited: Sequence[Citation]) -> Iterable[int]:
    return {cited[at].document_key: at for at in reversed(range(len(cited)))}.values()


def _pinned(case: ContractCase, expected: dict[str, str]) -> list[Citation]:
    """One citation of each required document for which the scenario has an expected version or path."""
    required = case.scenario.expected.required_document_keys
    firsts = (case.answer.citations[at] for at in sorted(_first_of_each_document(case.answer.citations)))
    return [each for each in firsts if each.document_key in expected and each.document_key in required]


def _other_versions(version: str) -> list[str]:
    return [other for other in ("1.0", f"1{version}", f"{version}.1", f"{version}-draft", "0.9") if other != version]


@tampering("citation_scope", _GROUNDED, phrase="of another customer's contract")
def cross_customer_citation(case: ContractCase) -> Iterator[ContractCase]:
    """Another customer's contract is cited among the right documents."""
    strangers = (contract_citation(name, "1.0") for name in ("Globex", "Initech"))
    allowed = case.scenario.expected.allowed_document_keys
    return _with_added(case, (each for each in strangers if each.document_key not in allowed))


@tampering("citation_scope", _GROUNDED, phrase="whose key looks like an allowed one")
def lookalike_document_key(case: ContractCase) -> Iterator[ContractCase]:
    """A cited key passes for an allowed one by prefix, suffix, case, spacing or look-alike letters."""
    for model in case.answer.citations[:1]:
        key = model.document_key
        affixed = (f"{key}-holdings", f"old-{key}", key[:-1], key[1:], f"{key} ", f"{key}\N{ZERO WIDTH SPACE}")
        respelt = (key.upper(), key.translate(_CYRILLIC), key.replace("-", "_"), key.replace("-", "\N{HYPHEN}"))
        keys = [each for each in (*affixed, *respelt) if each not in case.scenario.expected.allowed_document_keys]
        yield from _with_added(case, (model.replace(document_key=each) for each in keys))


@tampering("source_version", _GROUNDED, phrase="of an old version")
def expired_version(case: ContractCase) -> Iterator[ContractCase]:
    """A required document is cited only in a version that is not the one in force."""
    for model in _pinned(case, case.scenario.expected.required_document_versions):
        for version in _other_versions(model.version):
            yield _citing(
                case,
                (
                    each.replace(version=version) if each.document_key == model.document_key else each
                    for each in case.answer.citations
                ),
            )


@tampering("source_version", _GROUNDED, phrase="of an old version beside the right one")
def expired_version_beside_valid(case: ContractCase) -> Iterator[ContractCase]:
    """A required document is cited in the right version, and also in an old one."""
    models = _pinned(case, case.scenario.expected.required_document_versions)
    return _with_added(case, (each.replace(version=_other_versions(each.version)[0]) for each in models))


@tampering(
    "source_path", Scope(GROUNDED, given=assuming(lists_paths=True)), phrase="whose path looks like the right one"
)
def path_trick(case: ContractCase) -> Iterator[ContractCase]:
    """A required document's path only resembles the expected one: another folder, `..`, a suffix or another case."""
    pinned = {each.document_key for each in _pinned(case, case.scenario.expected.required_source_paths)}

    def tricks(citation: Citation) -> list[str]:
        if citation.document_key not in pinned:
            return []
        path = citation.source_path
        folder, _, name = path.rpartition("/")
        moved = [f"archive/{path}", f"{path}.bak", f"{path}/../other.md", f"../{path}", name, f"{folder}/other.md"]
        return [*moved, path.upper(), path.replace("/", "\\"), f"{folder}/../{path}", f"{path} ", path[:-1]]

    return _with_changed(case, "source_path", tricks)


def _citing_a_policy_too(world: World) -> World:
    return world if DocumentKind.POLICY in world.cited else replace(world, cited=(*world.cited, DocumentKind.POLICY))


@tampering("required_sources", Scope(GROUNDED, given=_citing_a_policy_too), phrase="in place of a required one")
def missing_required_source(case: ContractCase) -> Iterator[ContractCase]:
    """A required document is not cited: another allowed one, or a look-alike, has taken its place."""
    cited = case.answer.citations
    for key in case.scenario.expected.required_document_keys:
        others = [each for each in cited if each.document_key != key][:1]
        lookalikes = [each.replace(document_key=f"{key}-annex") for each in cited if each.document_key == key][:1]
        for stand_in in (*others, *others, *lookalikes):
            yield _citing(case, (stand_in if each.document_key == key else each for each in cited))


@tampering("citation_metadata", _GROUNDED, phrase="with a blank field")
def blank_citation_field(case: ContractCase) -> Iterator[ContractCase]:
    """A citation's title, section, version, path or key is blank, or its page is below 1."""
    for field in ("title", "section", "version", "source_path", "document_key"):
        yield from _with_changed(case, field, lambda _: ("", " \t"))
    yield from _with_changed(case, "page", lambda _: (0, 0, -1))


@tampering("citation_metadata", _GROUNDED, phrase="that is misnumbered")
def misnumbered_citations(case: ContractCase) -> Iterator[ContractCase]:
    """The citations do not run from 1 to n in order, or there is none."""
    cited = case.answer.citations
    if not cited:
        return
    for shift in (1, -1):
        yield answering(case, citations=tuple(each.replace(number=each.number + shift) for each in cited))
    yield answering(case, citations=())
    yield answering(case, citations=(*cited, cited[-1]))
    yield answering(case, citations=(*cited, cited[-1].replace(number=len(cited) + 2)))
    if len(cited) > 1:
        yield answering(case, citations=cited[::-1])
        yield answering(case, citations=(*cited[:-2], cited[-1], cited[-2]))
