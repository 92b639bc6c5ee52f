"""Turn English and Portuguese number words into digits."""

import re

SMALL = (
    "zero one|um|uma two|dois|duas three|tres four|quatro five|cinco six|seis seven|sete eight|oito nine|nove "
    "ten|dez eleven|onze twelve|doze thirteen|treze fourteen|catorze|quatorze fifteen|quinze sixteen|dezesseis "
    "seventeen|dezessete eighteen|dezoito nineteen|dezenove"
)
TENS = "twenty|vinte thirty|trinta forty|quarenta fifty|cinquenta sixty|sessenta seventy|setenta eighty|oitenta "
TENS += "ninety|noventa"
HUNDREDS = "duzent trezent quatrocent quinhent seiscent setecent oitocent novecent"
WORDS = {word: n for n, group in enumerate(SMALL.split()) for word in group.split("|")}
WORDS |= {word: n * 10 for n, group in enumerate(TENS.split(), 2) for word in group.split("|")}
WORDS |= {stem + end: n * 100 for n, stem in enumerate(HUNDREDS.split(), 2) for end in ("os", "as")}
WORDS |= {"cem": 100, "cento": 100}
SCALES = {"thousand": 10**3, "mil": 10**3, "million": 10**6, "milhao": 10**6, "milhoes": 10**6}
SCALES |= {"billion": 10**9, "bilhao": 10**9, "bilhoes": 10**9, "trillion": 10**12}
FIRST = "|".join(WORDS)
ANY = "|".join([*WORDS, *SCALES, "hundred"])
RUN = re.compile(rf"(?<!por )\b(?:{FIRST}|(?<!\d )mil)\b(?:(?:,? |-| and | e )(?:{ANY})\b)*")
MEASURE = re.compile(r" (?:dollar|rea[li]|euro|cent|percent|por cento|business|day|dia|hour|hora|week|semana|mi[nl])")


def _digits(match: re.Match[str]) -> str:
    """Spell one run of number words in digits, leaving small bare words alone."""
    done, total, part, room = [], 0, 0, 10**3
    for word in re.findall(r"\w+", match[0]):
        if word in WORDS:
            n = WORDS[word]
            if n >= room:
                done.append(total + part)
                total = part = 0
            part, room = part + n, 100 if n >= 100 else 10 if n >= 20 else 0
        elif word == "hundred":
            part, room = part * 100, 100
        elif word in SCALES:
            total, part, room = total + (part or 1) * SCALES[word], 0, 10**3
    if not done and total + part <= 10 and not MEASURE.match(match.string, match.end()):
        return match[0]
    return " and ".join(str(n) for n in [*done, total + part])


def to_digits(text: str) -> str:
    """Rewrite the number words of folded text."""
    text = RUN.sub(_digits, text)
    cents = r"(\d+) (dollars?|reais|real) (?:and|e) (\d\d?) (?:cents?|centavos?)"
    return re.sub(cents, lambda m: f"{m[1]}.{int(m[3]):02d} {m[2]}", text)
