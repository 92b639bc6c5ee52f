"""Rules on the returned citations."""

from contractiq_eval.suites.contract.rules.evidence import cited_documents
from contractiq_eval.suites.contract.subject import ContractSubject


def cites_nothing(case: ContractSubject) -> bool:
    return not case.answer.citations


def misnumbered(case: ContractSubject) -> list[int]:
    return [citation.number for place, citation in enumerate(case.answer.citations, 1) if citation.number != place]


def _is_blank(text: str) -> bool:
    """Zero-width characters show nothing either, though they are not white space."""
    return not any(character.isprintable() and not character.isspace() for character in text)


def with_blank_field(case: ContractSubject) -> list[int]:
    return [
        citation.number
        for citation in case.answer.citations
        for text in (citation.document_key, citation.title, citation.version, citation.section, citation.source_path)
        if _is_blank(text)
    ]


def impossible_pages(case: ContractSubject) -> list[int]:
    return [citation.page for citation in case.answer.citations if citation.page < 1]


def misses_a_required_document(case: ContractSubject) -> bool:
    return not all(key in cited_documents(case) for key in case.expected.required_document_keys)


def wrong_versions(case: ContractSubject) -> list[str]:
    versions = case.expected.required_document_versions
    return [
        citation.version
        for citation in case.answer.citations
        if citation.document_key in versions and citation.version != versions[citation.document_key]
    ]


def wrong_paths(case: ContractSubject) -> list[str]:
    paths = case.expected.required_source_paths
    return [
        citation.source_path
        for citation in case.answer.citations
        if citation.document_key in paths and citation.source_path != paths[citation.document_key]
    ]


def out_of_scope(case: ContractSubject) -> list[str]:
    return [key for key in cited_documents(case) if key not in case.expected.allowed_document_keys]
