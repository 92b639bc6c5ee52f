from decimal import Decimal

import pytest

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.markers import find_markers
from contractiq_eval.prose.markup import is_only_reasoning, plain_prose


def plain(text, language="en"):
    return " ".join(plain_prose(text, CONVENTIONS[language]).split())


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ("<think>Was it $40?</think>\nIt is $35.", "It is $35."),
        ("Was it $40?</think>It is $35.", "It is $35."),
        ("It is $35.<THINKING>Or $40", "It is $35."),
        (r"It is *\(\$35\)* or __$\boxed{36}$__", "It is $35 or __36__"),
        (r"It is $\boxed{\$1{,}250}$.", "It is $1,250."),
        (r"\[ 1{,}200 \times 25\% = \boxed{300\,\text{USD}} \]", "1,200 × 25% = 300 USD"),
        (r"It is $35$, or \(\frac{1}{4}\) of it \[1\].", r"It is 35, or 1/4 of it \[1\]."),
        ("From $10-$20, $5 or 7$, or R$ 3 and R$ 4.", "From $10-$20, $5 or 7$, or R$ 3 and R$ 4."),
        ('<p class="x">It is <b>&#36;3</b>5&nbsp;now<!-- not $40 --></p>', "It is $35 now"),
        ('See <a href="https://example.com/a?b=1&copy=2">this</a>.', "See (https://example.com/a?b=1&copy=2) this."),
        ("<table><tr><td>Fee</td><td>$35</td></tr></table>", "| Fee| $35|"),
        ("It is <USD 4, >= $5, ~6% or 10+ days.", "It is less than USD 4, at least $5, about 6% or at least 10 days."),
        ("It is > five euros, or <\xa0EUR\xa05.", "It is more than five euros, or less than EUR 5."),
        (r"It is > \(\$3\).", "It is more than $3 ."),
        ("Open Settings > Privacy.", "Open Settings > Privacy."),
        ("> 5 days -> 6 days, ~~7~~, 1+ 2", "> 5 days -> 6 days, ~~7~~, 1+ 2"),
        ('{"price": 146, "discount_percent": 15}', "- price: ¤ 146 - discount: 15 %"),
        ('{"fee": {"amount": 4, "currency": "usd"}}', "- fee amount: USD 4 - fee currency: usd"),
        (
            "{'prices': {'economy': 9}, 'total_count': 2, 'ok': True}",
            "- prices economy: ¤ 9 - total count: 2 - ok: yes",
        ),
        ('So: {"text": "a\\n\\u0024", "sources": [1, 2], "cut', 'So: - text: a $ - sources: [1] - sources: [2] , "cut'),
        ("```yaml\nwait:\n  businessDays: 3\nnote: |\n  It is $5.\n```", "- wait: 3 business days - note: It is $5."),
        (
            "```yaml\nnote: |\n  Open Late: Yes\n\n  Fee: 5\nfee: 5\n```",
            "- note: Open Late: Yes - note: Fee: 5 - fee: ¤ 5",
        ),
        ("Then\nnotice_period_days: 60", "Then - notice period: 60 days"),
    ],
)
def test_markup_is_read_as_a_person_reads_it(text, prose):
    assert plain(text) == prose


def test_fields_and_bounds_are_worded_in_the_language_of_the_text():
    assert plain('≤ 5 {"term_months": 1.125}', "pt-BR") == "no máximo 5 - term: 1,125 meses"


def test_an_index_in_code_is_no_citation():
    text = "It is `rows[0][1]` and the fee[2].\n```python\nfees[3]\n```"
    assert [marker.text for marker in find_markers(Document(text).tokens.folded)] == ["[2]"]


@pytest.mark.parametrize(
    ("text", "is_none"), [("<think>It is $35.", True), ("<think>a</think> ", True), ("<think>a</think>b", False)]
)
def test_reasoning_alone_is_no_answer(text, is_none):
    assert is_only_reasoning(text) is is_none


@pytest.mark.parametrize(
    ("text", "amount"), [("2 lakh rupees", 2e5), ("₹1.5 crore", 1.5e7), ("Rs. 4,80,000", 48e4), ("$2B", 2e9)]
)
def test_scale_words(text, amount):
    [quantity] = Document(text).quantities
    assert quantity.value.amount == Decimal(amount)
