"""Reads a contract answer into claims: what each quantity is said to be, and where the answer stands.

The prose layer first makes plain sentences of markup, tables and paired labels, and reads their quantities. Sentence
patterns then give each quantity a role, such as penalty, fee or notice, and find each stance, which negation turns
round. `notation` explains the patterns, and `lexicons` their tables.

To teach it a wording:

1. Add the sentence to `tests/suites/contract/sentences`, and see with `check --explain` how it is read. `!!` there, and
   the list in `test_prose_batches.py`, mark what is still judged wrongly.
2. Widen a term before you add a pattern. Every pattern must decide a case: `mutate --profile deep` drops each in turn
   and lists those without which no verdict goes wrong, and `make test-slow` fails on one.
3. Run `make shipped-cases`, which chooses the labelled cases that the package ships. It takes a deep mutation run,
   unless you add `ARGS=--keep-killers`.

A new language needs its conventions and common words in `prose/lexicons`, a package of patterns in `lexicons`, an entry
in each folder's `__init__.py`, and its code in the case model's `Language`. No gate changes.
"""
