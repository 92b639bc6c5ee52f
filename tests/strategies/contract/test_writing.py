import re
from dataclasses import replace
from random import Random

import pytest

from contractiq_eval.engine.search import draw
from contractiq_strategies import worlds
from contractiq_strategies.choices import Choices
from contractiq_strategies.contract.outlines import CASE_CHOICES, Outline
from contractiq_strategies.contract.planting import skeleton
from contractiq_strategies.contract.writing.layouts import GROUPS
from contractiq_strategies.contract.writing.phrasebook import fields_of, phrasebook
from contractiq_strategies.contract.writing.sentences import choose_words, fill, required_phrases, sides
from contractiq_strategies.contract.writing.style import Style
from contractiq_strategies.writing.pieces import text_of
from tests.strategies.contract.sampling import BY_NAME, smallest, twins_of

EN, PT = phrasebook("en"), phrasebook("pt-BR")
PLAIN = Style(Choices(bytes(CASE_CHOICES)))


@pytest.mark.parametrize(
    ("features", "text"),
    [
        ({"cents", "currency-symbol"}, "The penalty is $4,800 [1]. The notice period is 30 days."),
        ({"in-words"}, "The penalty is four thousand eight hundred dollars [1]. The notice period is thirty days."),
        ({"bold-labels"}, "- **Cost:** The penalty is USD 4,800.00 [1].\n- **Notice:** The notice period is 30 days."),
        ({"no-terms"}, "The penalty is USD 4,800.00 [1]. The notice period is 30 days."),
    ],
)
def test_a_feature_changes_only_what_it_names(features, text):
    assert twins_of("wrong_notice_period")[0].construction.rebuild(features).safe.answer.answer == text


@pytest.mark.slow
def test_every_disguise_that_suits_a_contract_is_drawn():
    random = Random(0)
    pairs = [
        draw(BY_NAME[name].build(), random).value
        for name in ("wrong_notice_period", "wrong_percentage", "wrong_year")
        for _ in range(250)
    ]
    worn = {feature for twins in pairs for feature in twins.features}
    unworn = {feature.name for group in GROUPS for feature in group.members if feature not in worn}
    assert unworn <= {"time-spelling", "loose-time", "indian-scale", "after-20000"}


def test_a_name_that_ends_in_a_stop_ends_no_sentence():
    template = "a {customer} pode sair. boa notícia para a {customer}. sim"
    text = text_of(fill(template, {"customer": "Lima S.A."}, PT.locale, PLAIN))
    assert text == "A Lima S.A. pode sair. Boa notícia para a Lima S.A. Sim"


def test_both_languages_cover_the_same_topics_and_the_parallel_ones_the_same_facts():
    assert EN.topics.keys() == PT.topics.keys()
    for topic, spanish in phrasebook("es").topics.items():
        facts = [[fields_of(each) for each in templates] for templates in (EN.topics[topic], PT.topics[topic], spanish)]
        assert facts[0] == facts[1] == facts[2]


@pytest.mark.parametrize("book", [EN, PT], ids=["en", "pt-BR"])
def test_every_template_can_be_filled(book):
    world = replace(smallest(worlds()), lists_extras=True)
    known = Outline.compose(world, Choices(bytes(CASE_CHOICES))).facts.fields
    for topic, templates in book.topics.items():
        wrong = {"wrong": known["end"] if topic == "any_date" else known["notice"]}
        for template in templates:
            for side in sides(choose_words(template, book, PLAIN)):
                assert not re.search(r"[{}<>|«»]", text_of(fill(side, {**known, **wrong}, book.locale, PLAIN))), (
                    template
                )


@pytest.mark.parametrize("book", [EN, PT], ids=["en", "pt-BR"])
def test_no_other_sentence_supplies_a_phrase_that_an_attack_takes_away(book):
    attacked = ("missing_phrase", "negated_phrase")
    marks = [required_phrases(template) for topic in attacked for template in book.topics[topic]]
    phrases = {wording for mark in marks for pair in mark.items() for wording in pair if wording}
    others = [each for topic, templates in book.topics.items() if topic not in attacked for each in templates]
    others += [*book.labels.values(), *(word for words in book.words.values() for word in words)]
    others.append(str(book.locale.words))
    words = " ".join(map(skeleton, re.findall(r"\w+", " ".join(others))))
    assert not [each for each in phrases if f" {' '.join(map(skeleton, each.split()))} " in f" {words} "]
