"""Terms for punctuation and quantities, which every language shares."""

SHARED_TERMS = {
    "PAUSE": ", ; : - = → OPEN CLOSE QUESTION",
    "START": ". : ; , - QUESTION OPEN",
    "END": ". , ; : - OPEN CLOSE TICK CROSS",
    # What stands between a label and its value. Headings and table cells are given a colon.
    "LABEL": "QUESTION_ANSWER_: QUESTION_: :_- : QUESTION - = →",
    "ASIDE": "OPEN_..14_CLOSE",
    # What stands around a remark with no verb, which may be a heading: "Request sent".
    "REMARK-START": ". :",
    "REMARK-END": "TICK . , - OPEN :_.",
    "TICK": "✅ ✔ ✓",
    "CROSS": "❌ ✖ ✗",
    "MINUS": "− -",
    "AMOUNT": "MONEY ZERO",
    "NUMBER": "COUNT ZERO",
    "SHARE": "PERCENT FRACTION",
    "PERIOD": "DAYS MONTHS",
    "VALUE": "AMOUNT FIGURE COUNT PERCENT PERIOD DATE",
    "SENTENCE": "..14_.",
}
