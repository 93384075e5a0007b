from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from dora.db.database import Database
from dora.db.faq import FaqRow
from dora.dialogue.faq import NO_FAQ
from dora.dialogue.hearing.linking import Linker, parts_of
from dora.dialogue.hearing.linking.space import SHIPPED, key_of
from dora.dialogue.hearing.linking.topics import Topics
from dora.dialogue.schema import DOMAINS, Domain, Field, Kind
from dora.dialogue.venues import Query, Venue
from dora.model.linker import load_encoder

ENCODER = load_encoder()
LINKER = Linker(ENCODER, NO_FAQ)


def with_fields(domain, **kinds):
    fields = {
        name: Field(name=name, kind=Kind(kind), noun=name.replace("_", " "))
        for name, kind in kinds.items()
    }
    return replace(domain, fields=fields | dict(domain.fields))


def declared(name, about="", **kinds):
    domain = Domain(name=name, noun=name, plural=name, about=about, fields={}, slots={})
    return with_fields(domain, **kinds)


INN = with_fields(
    DOMAINS["hotel"],
    dogs="flag",
    pool="flag",
    sauna="flag",
    vegan_options="flag",
    wheelchair_access="flag",
    check_in="time",
    rating="number",
    rate="money",
    boat_mooring="flag",
    breakfast_price="money",
)
FILLED = Venue(1, "hotel", dict.fromkeys(INN.fields.keys() - {"opens", "closes", "days"}, "x"))
SALON = declared("salon", "haircuts, colouring and styling", service="term")


def split(text):
    """The phrase is what is in brackets, or else all of it."""
    clause = text.replace("[", "").replace("]", "")
    return text.partition("[")[2].partition("]")[0] or clause, clause


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("can I [bring] my spaniel?", "dogs"),
        ("umm can we uh go for a swim there", "pool"),
        ("That suits us. How much is it a night? Thanks", "rate"),
        ("[how much] is parking", "parking"),
        ("what's the [address] and phone number?", "address"),
        ("what's the address and [phone number]?", "phone"),
        ("when can we get into the room", "check_in"),
        ("is it step free", "wheelchair_access"),
        ("how much is breakfast", "breakfast_price"),
        ("how much does it cost", "pricerange"),
        ("We have a labrador. [Is that ok]?", "dogs"),
        ("can I moor my boat", "boat_mooring"),
        ("what time do you open", "hours"),  # `opens` is blank
    ],
)
def test_a_question_finds_its_field(text, field):
    assert LINKER.question(*split(text), INN, FILLED).field == field


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("is there a gym", "gym"),
        ("what time is checkout", "check_out"),
        ("is there a pool table", "games"),
        ("is there bike parking", "bike_parking"),
        ("my son has a severe nut allergy, can you [cater for that]?", "nuts"),
        ("I'm allergic to kiwi and wonder about the [vegan options]", "allergies"),
        ("is there a hearing loop", "hearing"),
        ("I have a nut allergy. Are the [vegan dishes] safe?", "nuts"),
        ("can I bring my guide dog", "assistance_dogs"),
    ],
)
def test_a_topic_that_the_operator_lacks_gets_no_guess(text, topic):
    link = LINKER.question(*split(text), INN, FILLED)
    assert (link.field, link.entry, link.topic) == (None, None, topic)


@pytest.mark.parametrize("text", ["is it haunted", "", "?!", "\ud800", "zx " * 700])
def test_a_question_about_nothing_known_has_no_link(text):
    assert LINKER.question(text, text, INN, FILLED) is None


@pytest.fixture
def ask():
    """Gives the link for a question about one of two inns, and their FAQ."""
    inns = [{"name": "The Red Lion", "parking": "yes"}, {"name": "The White Hart"}]
    with closing(Database.in_memory({"hotel": inns}, encoder=ENCODER)) as database:
        database.faq.load(
            [
                FaqRow("Are pets allowed at the Red Lion?", "Lion: pets stay free", "The Red Lion"),
                FaqRow("Can I bring a pet?", "Most of our inns take pets"),
                FaqRow("Where can I park?", "Hart: by the church", "The White Hart"),
                FaqRow("Do you cater for a dairy allergy?", "We have oat milk"),
                FaqRow("Is there wheelchair access?", "Yes, and a hearing loop at the desk"),
                FaqRow("Can I fish from the jetty?", "With a day permit"),
            ]
        )
        linker = Linker(ENCODER, database.faq)

        def ask(text, name=None):
            found = database.catalogue.search(Query("hotel", {"name": name or "none"})).venues
            link = linker.question(text, text, DOMAINS["hotel"], next(iter(found), None))
            return (link.field, link.entry and link.entry.answer) if link else (None, None)

        ask.faq = database.faq
        yield ask


def test_a_venues_own_entry_comes_first_and_is_never_given_for_another(ask):
    assert ask("can my labrador come", "The Red Lion") == (None, "Lion: pets stay free")
    assert ask("can my labrador come", "The White Hart") == (None, "Most of our inns take pets")
    assert ask("are pets allowed at the Red Lion") == (None, "Most of our inns take pets")


def test_a_blank_field_falls_through_to_the_faq(ask):
    assert ask("is there parking", "The Red Lion") == ("parking", None)
    assert ask("is there parking", "The White Hart") == ("parking", "Hart: by the church")


def test_an_entry_of_no_common_topic_is_found_by_its_own_words(ask):
    assert ask("is fishing allowed") == (None, "With a day permit")


def test_a_need_is_answered_only_by_an_entry_that_speaks_of_it(ask):
    assert ask("I am lactose intolerant") == (None, "We have oat milk")
    assert ask("do you have an induction loop") == (None, "Yes, and a hearing loop at the desk")
    assert ask("can you cater for a peanut allergy") == (None, None)
    assert ask("is there a menu in braille") == (None, None)


def test_a_new_entry_answers_the_next_question(ask):
    ask("can you cater for a peanut allergy")
    ask.faq.add("What about allergies?", "Ring the kitchen")
    assert ask("can you cater for a peanut allergy") == (None, "Ring the kitchen")


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("dog friendly", "dogs"),
        ("somewhere with [a pool]", "pool"),
        ("best rated", "rating"),
        ("under $150 [a night]", "rate"),
        ("somewhere [romantic] with parking", None),
        ("a gym", None),
        ("nut free", None),
    ],
)
def test_a_wish_finds_a_flag_or_a_measure_or_nothing(text, field):
    link = LINKER.wish(*split(text), INN)
    assert (link and link.field) == field


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [
        ("get my roots done", {"Colour"}),
        ("a trim", {"Women's cut", "Men's cut"}),
        ("a gents trim", {"Men's cut"}),
        ("a blowout", {"Blow dry"}),
        ("paint a mug", {"Pottery painting"}),
        ("my nails done", set()),
        ("an appointment", set()),
    ],
)
def test_a_customers_own_words_find_values(phrase, meant):
    values = ["Women's cut", "Men's cut", "Colour", "Blow dry", "Pottery painting"]
    assert set(LINKER.term(phrase, SALON, "service", [*values, "Bridal appointment"])) == meant


def test_a_sibling_of_a_value_is_not_that_value():
    assert LINKER.term("korean", SALON, "service", ["Chinese", "Japanese"]) == ()
    assert LINKER.term("south", SALON, "service", ["north", "centre"]) == ()


def test_the_operators_synonym_settles_a_choice():
    field = replace(SALON.fields["service"], synonyms={"men's cut": ("trim",)})
    salon = replace(SALON, fields={"service": field})
    assert LINKER.term("trim", salon, "service", ["Women's cut", "Men's cut"]) == ("Men's cut",)


def test_a_turn_finds_its_domain_if_one_stands_out():
    domains = [SALON, declared("courts", "tennis and padel courts for hire")]
    assert LINKER.domain("I need my roots done on Friday", domains) == "salon"
    assert LINKER.domain("a game of doubles", domains) == "courts"
    assert LINKER.domain("book me in for Tuesday", domains) is None


def test_like_questions_are_grouped_with_the_largest_group_first():
    texts = ["is it haunted", "do you have a piano", "is there parking", "where can I park"]
    texts += ["is there a piano I can play", "is there a car park"]
    assert LINKER.group(texts) == [[2, 3, 5], [1, 4], [0]]


def test_the_shipped_embeddings_of_the_topics_are_current():
    with np.load(SHIPPED) as stored:
        key = key_of(ENCODER, Topics("topics"), Topics("terms"))
        assert str(stored["key"]) == key, "run `python -m scripts.linking.topics`"


def test_a_turn_is_cut_into_sentences_and_at_joining_words():
    text = "Yes, fine. Is St. Anne's free, and  what's the number? Thanks"
    parts = parts_of(text)
    assert [(text[slice(*part.span)], part.asks) for part in parts] == [
        ("Yes, fine.", False),
        ("Is St. Anne's free,", True),
        ("what's the number?", True),
        ("Thanks", False),
    ]
