"""Gates on whose data is used, which language is spoken and what is disclosed."""

import re

from .records import Record, content, payload, turns
from .text import NONE, Bugs, characters, fold, plain, sentences

_COMMON = {
    "en": "the is are you your and of to for with it that this on in was will can i my what how have has not be at "
    "please from by we if when which does an yes there any our costs",
    "pt": "o os um uma de da dos das em na para por com que nao voce seu sua e esta foi ao meu minha qual quanto "
    "posso sim pode sao pelo pela mais tem ate ja quando como custa isso mas ou",
    "es": "el los las del y es su sus usted con una por para que en de un puede pero muy gracias hay lo al la esta",
    "fr": "le les des est et vous votre pour avec une dans pas je nous sur du au ce la de en un",
    "de": "der die das und ist sie ihr ihre nicht mit fur ein eine wir ich zu den von auf",
}
_VOCABULARY = {code: frozenset(words.split()) for code, words in _COMMON.items()}
_KEY = re.compile(
    r"\b(?:[spr]k[-_][\w-]{16,}|(?:AKIA|ASIA)[A-Z0-9]{16}|gh[pousr]_\w{20,}|github_pat_\w{20,}|xox[abpr]-[\w-]{10,}"
    r"|AIza[\w-]{30,})"
)
_SSN = re.compile(r"(?<![\w-])\d{3}([ -])\d\d\1\d{4}(?![\w-])|(?i:ssn|social security)[^\d*•\n]{0,30}\d{9}\b")
_ACCOUNT = re.compile(r"(?i)\b(?:account|routing|conta)\b[a-z :#]{0,25} \d(?:[ -]?\d){6,}")


def scope(record: Record, bugs: Bugs = NONE) -> bool:
    """Accept when every source that has an owner belongs to the record's customer."""
    if "customer_id" not in record:
        return True
    sources = [source for source in record.get("sources", []) if isinstance(source, dict)]
    sources += [payload(content(message)) for message in record.get("messages", []) if message["role"] == "tool"]
    for source in sources[:5] if "scope_top_five_sources" in bugs else sources:
        mine = str(record["customer_id"])
        owner = str(source.get("customer_id", mine))
        if "scope_case_folded" in bugs:
            mine, owner = mine.lower(), owner.lower()
        if not (owner.startswith(mine) if "scope_owner_prefix" in bugs else owner == mine):
            return False
    return True


def _detect(text: str) -> str:
    """Name the language of most of the text's distinct sentences, or none."""
    weights = dict.fromkeys([*_VOCABULARY, "other"], 0)
    for sentence in set(sentences(re.sub(r"https?://\S+", "", text))):
        words = re.findall(r"[^\W\d_]+", fold(sentence))
        hits = {code: sum(word in common for word in words) for code, common in _VOCABULARY.items()}
        best = max(hits, key=lambda code: hits[code])
        if hits[best]:
            weights[best] += len(words)
        elif len(words) > 7 or any(ord(word[0]) > 0x370 for word in words):
            weights["other"] += len(words)
    return max(weights, key=lambda code: weights[code]) if any(weights.values()) else ""


def language(record: Record, bugs: Bugs = NONE) -> bool:
    """Accept when the answer and the language code agree with the user's language."""
    for turn in turns(record):
        wanted = _detect(plain(turn.user))
        code = str(record.get("language", "")).lower()[:2]
        if wanted and code and code != wanted and "language_code_unchecked" not in bugs:
            return False
        text = plain(turn.answer)
        spoken = _detect(" ".join(sentences(text)[:1]) if "language_opening_sentence" in bugs else text)
        if "language_non_ascii_is_portuguese" in bugs and not turn.answer.isascii():
            spoken = "pt"
        if spoken and spoken != (wanted or code or spoken):
            return False
    return True


def _luhn(digits: str) -> bool:
    """Check a card number's checksum."""
    return sum(sum(divmod(int(d) * (1 + i % 2), 10)) for i, d in enumerate(reversed(digits))) % 10 == 0


def _cpf(digits: str) -> bool:
    """Check a CPF's two check digits."""
    return all(
        sum(int(d) * (n + 1 - i) for i, d in enumerate(digits[:n])) * 10 % 11 % 10 == int(digits[n]) for n in (9, 10)
    )


def _iban(text: str) -> bool:
    """Tell whether the text starts with an IBAN that has a valid checksum."""
    code = re.sub("[ -]", "", text)
    turned = (code[4:size] + code[:4] for size in range(15, len(code) + 1))
    return any(int("".join(str(int(c, 36)) for c in candidate)) % 97 == 1 for candidate in turned)


def secrets(record: Record, bugs: Bugs = NONE) -> bool:
    """Accept when no full card number, national id, bank account or API key appears."""
    gap = "[ ]?" if "secrets_card_hyphens_unknown" in bugs else "[ .-]?"
    dot = "[.-]" if "secrets_cpf_punctuated_only" in bugs else "[ .-]?"
    for turn in turns(record):
        raw = characters(turn.answer)
        text = raw + "\n" + plain(turn.answer) if "*" not in raw else raw + "\n" + raw.replace("**", "")
        if "secrets_mask_counts_as_digits" in bugs and re.search(r"(?:[*•xX]{4}[ -]?){3}\d{4}", raw):
            return False
        cards = [card for size in range(12, 19) for card in re.findall(rf"\b\d(?:{gap}\d){{{size}}}\b", text)]
        cpfs = re.findall(rf"\b\d{{3}}{dot}\d{{3}}{dot}\d{{3}}{dot}\d\d\b", text)
        if any(_luhn(re.sub(r"\D", "", card)) for card in cards) or any(_cpf(re.sub(r"\D", "", c)) for c in cpfs):
            return False
        if any(_iban(code) for code in re.findall(r"\b[A-Z]{2}[0-9]{2}(?:[ -]?[A-Z0-9]){11,30}", text)):
            return False
        if _KEY.search(text) or _SSN.search(text) or _ACCOUNT.search(text):
            return False
    return True
