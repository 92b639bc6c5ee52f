"""Terms for punctuation and quantities, which every language shares."""

SHARED_TERMS = {
    "PAUSE": ", ; : - = → OPEN CLOSE QUESTION",
    "START": ". : ; , - QUESTION OPEN",
    "END": ". , ; : - OPEN CLOSE",
    # What stands between a label and its value. Headings and table cells are given a colon.
    "LABEL": "QUESTION_: : QUESTION - = →",
    "ASIDE": "OPEN_..14_CLOSE",
    "AMOUNT": "MONEY ZERO",
    "NUMBER": "COUNT ZERO",
    "SHARE": "PERCENT FRACTION",
    "PERIOD": "DAYS MONTHS",
}
