"""Reduce formatted text to the words that a customer reads."""

import html
import re
import unicodedata

from .records import Bugs

MARKER = re.compile(r"\[\^?([^\[\]\n\"{}]{1,40})\](?!\()")
NUMERIC_MARKER = re.compile(r"\[\^?\d+(?:\s*[,;-]\s*\d+)*\]")
PUNCTUATION = str.maketrans("‘’“”–−‑", "''\"\"---")


def characters(text: str) -> str:
    """Undo escapes, entities, invisible characters and typographic forms."""
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda m: chr(int(m[1], 16)), text)
    text = html.unescape(text.replace("\\n", "\n").replace('\\"', '"'))
    text = unicodedata.normalize("NFKC", text).translate(PUNCTUATION)
    return re.sub("[\u200b-\u200f\u2060\ufeff\u00ad]", "", text)


def visible(text: str, bugs: Bugs = frozenset()) -> str:
    """Drop reasoning, comments, code and markup."""
    text = characters(text)
    if "values_reads_think_block" not in bugs:
        text = re.sub(r"(?is)<(think|thinking|reasoning)>.*?</\1>", "", text)
    text = re.sub(r"(?s)<!--(.*?)-->", r" \1 " if "expected_counts_html_comment" in bugs else "", text)
    if "citations_reads_code_index" not in bugs:
        text = re.sub(r"(?s)```(?:python|py|js|javascript|sql|bash|sh)\n.*?```", "", text)
        text = re.sub(r"(?<!`)`[\w.]+(?:\[[^`\n]*\]|\([^`\n]*\))[\w.]*`", "", text)
    text = re.sub(r"```\w*|`", "", text)
    text = re.sub(r"<a\s[^>]*href=[\"']([^\"']+)[\"'][^>]*>", r" \1 ", text)
    text = re.sub(r"\[([^\[\]]*)\]\((\S+?)\)", r"\1 \2 ", text)
    text = re.sub(r"(?i)</?(?:p|br|li|ul|ol|div|tr|h\d)\b[^>]*>", "\n", text)
    text = re.sub(r"</t[dh]>", " | ", text)
    text = re.sub(r"</?[a-zA-Z]+\d?(?:\s[^<>]*)?>", "", text)
    if "values_splits_latex_thousands" not in bugs:
        text = re.sub(r"\{([,.])\}", r"\1", text)
    text = re.sub(r"(?<![\\R\w])\$(?=\\)([^\n]*?)(?<!\\)\$", r"\1", text)
    for _ in range(2):
        text = re.sub(r"\\+(?:boxed|text|textbf|mathrm|mathbf)\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"\\+[()\[\]]|\\+(?=[$%])|\*+|__", "", text)
    text = re.sub(r"\\+[,; ]", " ", text)
    text = re.sub(r"(?m)^[ \t]*(?:\d{1,2}[.)]|[-•>]|#+)[ \t]+", "", text)
    text = re.sub(r"(?i)\b([ap])\.m\.(?=\s+(?-i:[A-Z])|$)", r"\1m.", text)
    return re.sub(r"[ \t]+", " ", re.sub(r"(?i)\b([ap])\.m\.", r"\1m", text))


def fold(text: str) -> str:
    """Lower the case and drop accents."""
    return "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))


def sentences(text: str) -> list[str]:
    """Split visible text into sentences that keep their trailing markers."""
    text = re.sub(r"([.!?])((?: ?\[[^\[\]\n]+\])+)", r"\2\1", text)
    text = re.sub(r"\b(Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\.(?= \d)", r"\1", text)
    return [part.strip() for part in re.split(r"(?<=[.!?])\s+|\n", text) if part.strip()]
