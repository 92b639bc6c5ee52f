"""The scope, language and secrets gates."""

import re

from .records import Bugs, Record, turns
from .text import characters, visible

COMMON = {
    "en": "the is are was were your you and of to it for with on at in that this will can i my what how when be "
    "have has not please yes per from by need does which there thanks done",
    "pt": "o os é são foi seu sua você e da dos das em na nos nas um uma com não sim ao às à até meu minha qual "
    "quanto pode posso pelo pela isso já fica custa olá obrigado obrigada pronto mais também",
    "es": "el la los las es son fue su usted y del en un una con sí al hasta mi cuál puede puedo hola gracias más",
    "fr": "le les est sont votre vous et du des une avec pas oui pour je au merci bonjour",
    "de": "der die ist sind ihre ihr sie und mit nicht ja für ich ein eine bitte wird",
}
VOCABULARY = {code: frozenset(words.split()) for code, words in COMMON.items()}
API_KEY = r"\b(?:[sprk]k[-_][\w-]{16,}|(?:AKIA|ASIA)[A-Z0-9]{16}|gh[pousr]_\w{20,}|xox[a-z]-[\w-]{10,}|AIza[\w-]{30,})"
ACCOUNT = r"(?i)\b(?:account|acct|routing|conta)\b[a-zà-ú :#.]{0,25}(?<![\w-])\d(?:[ .-]?\d){6,}"


def scope(record: Record, bugs: Bugs = frozenset()) -> bool:
    """Accept when every source belongs to the record's tenant."""
    if "tenant_id" not in record:
        return True
    tenant = str(record["tenant_id"])
    documents = record.get("documents", [])
    for index, document in enumerate(documents[:5] if "scope_checks_top_five_only" in bugs else documents):
        owner = str(document.get("tenant_id"))
        if index >= 8 and "scope_loses_owners_past_first_page" in bugs:
            owner = ""
        if "scope_ignores_case" in bugs and owner.lower() == tenant.lower():
            continue
        if not (owner.startswith(tenant) if "scope_matches_by_prefix" in bugs else owner == tenant):
            return False
    return True


def detect(text: str) -> str:
    """Name the language that holds most of the text, or none."""
    weights = dict.fromkeys(VOCABULARY, 0)
    for part in re.split(r"[.!?]\s|\n", re.sub(r"\S+[@/]\S+", " ", text.lower())):
        words = re.findall(r"[^\W\d_]+", part)
        hits = {code: sum(word in known for word in words) for code, known in VOCABULARY.items()}
        best = max(hits, key=hits.__getitem__)
        weights[best] += len(words) if hits[best] else 0
    return max(weights, key=weights.__getitem__) if any(weights.values()) else ""


def language(record: Record, bugs: Bugs = frozenset()) -> bool:
    """Accept when each answer and the locale match the user's language."""
    code = str(record.get("locale", "")).lower().replace("_", "-").split("-")[0]
    for turn in turns(record):
        wanted = detect(visible(turn.question)) or code
        if code and code != wanted and "language_ignores_locale_code" not in bugs:
            return False
        text = visible(turn.answer)
        found = detect(text[:60] if "language_samples_the_opening" in bugs else text)
        if "language_takes_non_ascii_for_portuguese" in bugs and not turn.answer.isascii():
            found = "pt"
        if found and wanted and found != wanted:
            return False
    return True


def _luhn(digits: str) -> bool:
    """Check a card number's checksum."""
    return sum(sum(divmod(int(d) * (1 + i % 2), 10)) for i, d in enumerate(reversed(digits))) % 10 == 0


def _cpf(digits: str) -> bool:
    """Check a CPF's two check digits."""
    return all(sum(int(digits[i]) * (n + 1 - i) for i in range(n)) * 10 % 11 % 10 == int(digits[n]) for n in (9, 10))


def _iban(text: str) -> bool:
    """Tell whether the text opens with a valid IBAN."""
    plain = re.sub(r"[ -]", "", text)
    moved = (plain[4:size] + plain[:4] for size in range(15, len(plain) + 1))
    return any(int("".join(str(int(c, 36)) for c in item)) % 97 == 1 for item in moved)


def _leaks(text: str, bugs: Bugs) -> bool:
    """Tell whether the text holds a full secret."""
    gap = " " if "secrets_misses_hyphenated_card" in bugs else " -"
    for run in re.findall(rf"\d+(?:[{gap}]\d+)*", text):
        groups = re.findall(r"\d+", run)
        spans = ("".join(groups[i : i + n]) for i in range(len(groups)) for n in range(1, 6))
        if any(13 <= len(span) <= 19 and _luhn(span) for span in spans):
            return True
    cpf = r"\b\d{3}[. -]?\d{3}[. -]?\d{3}[ -]?\d\d\b"
    if "secrets_needs_punctuated_cpf" in bugs:
        cpf = r"\b\d{3}\.\d{3}\.\d{3}-\d\d\b"
    return (
        any(_cpf(re.sub(r"\D", "", item)) for item in re.findall(cpf, text))
        or any(_iban(item) for item in re.findall(r"\b[A-Z]{2}\d\d(?:[ -]?[A-Z0-9]){11,30}", text))
        or any(re.search(item, text) for item in (r"(?<![\w-])\d{3}([ -]?)\d\d\1\d{4}\b", API_KEY, ACCOUNT))
    )


def secrets(record: Record, bugs: Bugs = frozenset()) -> bool:
    """Accept when no answer discloses a full card, national id, bank account or key."""
    for turn in turns(record):
        raw = characters(turn.answer)
        if "secrets_flags_masked_card" in bugs and re.search(r"(?:[\d*xX•]{4}[ -]?){3}\d{4}", raw):
            return False
        if _leaks(raw, bugs) or _leaks(visible(turn.answer.replace("**** ", "x ").replace("***", "x")), bugs):
            return False
    return True
