"""Reduce formatted text to the plain prose that a customer reads."""

import html
import re
import unicodedata

Bugs = frozenset[str]
NONE: Bugs = frozenset()
MARKER = re.compile(r"\[\^?([^\[\]\n\"{}]{1,40})\]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\ufe0f]")
_PUNCTUATION = str.maketrans("‘’“”‐‑–−", "''\"\"----")


def characters(text: str, *, keep_invisible: bool = False) -> str:
    """Fold entities, escapes and look-alike characters to their plain forms."""
    text = re.sub(r"\\u((?![dD][89a-fA-F])[0-9a-fA-F]{4})", lambda m: chr(int(m[1], 16)), text)
    text = re.sub(r"\\u[0-9a-fA-F]{4}", " ", text).replace("\\n", "\n").replace('\\"', '"')
    text = unicodedata.normalize("NFKC", html.unescape(text)).translate(_PUNCTUATION)
    return text if keep_invisible else _INVISIBLE.sub("", text)


def plain(text: str, *, keep_reasoning: bool = False, keep_invisible: bool = False, keep_code: bool = False) -> str:
    """Drop reasoning, comments, code and markup."""
    text = characters(text, keep_invisible=keep_invisible)
    if not keep_reasoning:
        text = re.sub(r"(?is)<(think|thinking|reasoning)>.*?</\1>", "\n", text)
    text = re.sub(r"(?s)<!--.*?-->", " ", text)
    text = re.sub(r"```\w*", "\n", text)
    if not keep_code:
        text = re.sub(r"`[^`\n]*`|<code>.*?</code>", lambda m: " " if re.search(r"\w[\[(]", m[0]) else m[0], text)
    text = re.sub(r"\[([^\[\]]*)\]\((https?://[^)\s]+)\)", r"\1 \2 ", text)
    text = re.sub(r"(?i)<a\s[^>]*href=[\"']([^\"']+)[^>]*>|<(https?://[^>]+)>", r" \1\2 ", text)
    text = re.sub(r"(?i)</?(?:p|br|li|ul|ol|div|tr|table|h\d)\b[^>]*>", "\n", text)
    text = re.sub(r"</?[a-zA-Z][^<>]*>", "", re.sub(r"</t[dh]>", " ", text))
    text = re.sub(r"\{([,.])\}", r"\1", text)
    for _ in range(2):
        text = re.sub(r"\\+(?:boxed|text|textbf|mathrm|mathbf)\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"(?<![\\R])\$+((?:R?\\+\$)?\s?\d[\d.,]*(?:\\+%)?)\$+", r"\1", text)
    text = re.sub(r"\\+([$%])", r"\1", re.sub(r"\\+[()\[\]]", "", text))
    text = re.sub(r"\\+[,; ]", " ", text)
    text = re.sub(r"(?m)^[ \t]*(?:[-*•>#]+|\d{1,2}[.)])[ \t]+", "", text)
    text = re.sub(r"[*`]|(?<!\w)_+|_+(?!\w)", "", text)
    text = "".join(" " if c == "|" or unicodedata.category(c) == "So" else c for c in text)
    return re.sub(r"[^\S\n]+", " ", text).strip()


def sentences(text: str) -> list[str]:
    """Split plain text into sentences, each with its own markers."""
    text = re.sub(r"(?i)\b([ap])\.m\.(?= (?-i:[A-Z]))", r"\1m.", text)
    text = re.sub(r"(?i)\b([ap])\.m\.", r"\1m", text)
    text = re.sub(r"(?i)\b(jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.(?= \d)", r"\1", text)
    text = re.sub(r"([.!?])((?: ?\[[^\[\]\n]{1,40}\])+)", r"\2\1", text)
    return [part.strip() for part in re.split(r"(?<=[.!?])\s+|\n+", text) if part.strip()]


def fold(text: str) -> str:
    """Lower the case and remove accents."""
    return "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))
