import pytest

from dora.dialogue.schema import DOMAINS, Assistant, HouseRules, Kind, Way, load_assistant
from dora.errors import DoraError

FULL = """\
version: 1
name: Bramble Hair
locale: en-us
contact: 01632960777
voice: model
booking:
  ask: [phone, name]
  confirm: always
  max_people: 8
  notice_minutes: 60
  lookup: []
phrases:
  greeting: [Hello!, Good day.]
domains:
  hotel:
    fields:
      ev_charging: {kind: flag, about: a charging point}
      type: {synonyms: {guesthouse: [digs]}}
    booking: {max_nights: 14, max_people: }
  hair_salon:
    noun: appointment
    label: service
    fields:
      stylist: {kind: term}
      service: {kind: term, synonyms: {gents cut: [trim]}}
      duration: minutes
    booking: {kind: appointment, holds: stylist, lasts: duration, notice_minutes: 0}
  pitch:
    booking: {kind: nights}
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text):
        (tmp_path / "a.yaml").write_bytes(text.encode() if isinstance(text, str) else text)
        return load_assistant("a.yaml")

    return load


def test_without_a_file_or_with_only_a_version_nothing_is_limited(load):
    assert load_assistant(None) == Assistant()
    schema = load("version: 1").schema
    assert {n: d.rules for n, d in schema.items()} == {n: d.rules for n, d in DOMAINS.items()}


def test_the_files_own_words_are_kept_as_typed(load):
    assistant = load(FULL)
    said = (assistant.name, assistant.locale, assistant.contact, assistant.voice)
    assert said == ("Bramble Hair", "en_US", "01632960777", "model")
    assert assistant.phrases == {"greeting": ("Hello!", "Good day.")}


def test_a_domains_rules_are_laid_over_the_files(load):
    schema = load(FULL).schema
    shared = {"ask": ("name", "phone"), "confirm": "always", "lookup": ()}
    assert schema["taxi"].rules == HouseRules(
        way=Way.RIDE, max_people=8, notice_minutes=60, **shared
    )
    assert schema["hotel"].rules == HouseRules(
        way=Way.NIGHTS, max_nights=14, notice_minutes=60, **shared
    )
    assert schema["hair_salon"].rules == HouseRules(
        way=Way.APPOINTMENT, holds="stylist", lasts="duration", max_people=8, **shared
    )


def test_a_built_in_domain_gains_fields_and_keeps_its_slots(load):
    hotel = load(FULL).schema["hotel"]
    assert hotel.fields["ev_charging"].noun == "ev charging" and "ev_charging" in hotel.searchable
    assert hotel.fields["type"].synonyms == {"guesthouse": ("digs",)}
    assert hotel.slots == DOMAINS["hotel"].slots and not hotel.declared


def test_a_declared_domain_has_its_own_words_and_the_slots_of_its_way(load):
    salon, pitch = (load(FULL).schema[name] for name in ("hair_salon", "pitch"))
    assert salon.declared and salon.cues == {"hair", "salon", "appointment"}
    assert salon.search == ("service", "stylist") and salon.details == ("day", "time")
    assert {"id", "address", "phone", "capacity", "hours", "closed"} < salon.fields.keys()
    assert (pitch.label, pitch.plural, pitch.kind("rate")) == ("name", "pitches", Kind.MONEY)
    assert list(pitch.slots) == ["name", "people", "day", "stay"] and "rate" not in salon.fields


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("version: 1", "version: 2", "line 1: this release reads `version: 1`"),
        ("name: Bramble", "title: Bramble", "line 2: `title` is not one of"),
        ("en-us", "fr_FR", "line 3: `fr_FR` is not one of en_GB"),
        ("voice: model", "name: Twice", "line 5: `name` is given twice"),
        ("[phone, name]", "[address]", "line 7: `address` is not one of name, phone, email"),
        ("confirm: always", "kind: nights", "line 8: `kind` is not one of ask"),
        ("max_people: 8", "max_people: 0", "line 9: `0` is not a whole number from 1"),
        ("minutes: 60", "minutes: 1 hour", "line 10: `1 hour` is not a whole number"),
        ("lookup: []", "lookup: [", "line 13: it is not valid YAML"),
        ("greeting:", "greting:", "line 13: there is no phrase called 'greting'"),
        ("Good day.", '"Hi {shoe}"', "line 13: the phrase 'greeting' has no placeholder {shoe}"),
        ("  hotel:", "  hotels:", "line 15: write `hotel` for the built-in domain"),
        ("ev_charging:", "EV charging:", "line 17: write `EV charging` in small letters"),
        ("ev_charging:", "people:", "line 17: `people` belongs to a booking"),
        ("kind: flag", "kind: tick", "line 17: `tick` is not one of term, flag"),
        ("kind: flag, ", "", "line 17: `ev_charging` needs a `kind`"),
        ("about: a charging point", "synonyms: {a: b}", "line 17: only a term has synonyms"),
        ("{synonyms: {guesthouse: [digs]}}", "flag", "line 18: `type` is built in"),
        ("max_nights: 14", "kind: sitting", "line 19: places to stay are booked by nights"),
        ("max_nights: 14", "holds: type", "line 19: only `kind: appointment` holds"),
        ("label: service", "label: duration", "line 22: `duration` is not a field of kind term"),
        ("holds: stylist", "holds: barber", "line 27: `barber` is not a field of kind term; use"),
        ("lasts: duration", "lasts: stylist", "line 27: `stylist` is not a field of kind minutes"),
        ("  pitch:", "  faq:", "line 28: `faq` cannot name a domain"),
        ("  pitch:", "  police:", "line 29: police stations are not booked"),
        ("kind: nights", "kind: ride", "line 29: `ride` is not one of sitting, nights"),
        ("kind: nights", "max_nights: 3", "line 29: `booking` needs a `kind`"),
    ],
)
def test_a_mistake_is_refused_with_its_line(load, right, wrong, message):
    with pytest.raises(DoraError) as caught:
        load(FULL.replace(right, wrong, 1))
    assert str(caught.value).startswith(f"a.yaml, {message}") and "\n" not in str(caught.value)


def test_a_file_that_cannot_be_read_is_refused(load):
    with pytest.raises(DoraError, match=r"cannot read the assistant file b\.yaml.*dora init"):
        load_assistant("b.yaml")
    for text, message in (("", "empty"), (b"name: Caf\xe9", "UTF-8"), ("#" * 300_000, "256 KiB")):
        with pytest.raises(DoraError, match=message):
            load(text)
