"""Actions written as text, and a schema with kept fields and declared domains."""

from dataclasses import replace

from dora.dialogue.actions import GENERAL, Action
from dora.dialogue.replies.voice import Speech, Voice
from dora.dialogue.schema import DOMAINS, Assistant, Domain, Field, HouseRules, Kind, Way


def _fields(**kinds):
    return {
        name: Field(name=name, kind=Kind(kind), noun=name.replace("_", " "))
        for name, kind in kinds.items()
    }


def _declared(name, noun, label, rules, /, **kinds):
    fields = _fields(**kinds, address="text", phone="text", hours="text", closed="text")
    search = tuple(field for field, kind in kinds.items() if kind == "term")
    slots = dict.fromkeys(search, Kind.TERM) | {"day": Kind.DAY, "time": Kind.TIME}
    return Domain(
        name=name, noun=noun, plural=f"{noun}s", label=label, fields=fields, slots=slots,
        search=search, rules=rules, declared=True,
    )  # fmt: skip


def _keeping(name, **kinds):
    return replace(DOMAINS[name], fields=_fields(**kinds) | dict(DOMAINS[name].fields))


SCHEMA = {
    **DOMAINS,
    "restaurant": _keeping(
        "restaurant", dogs="flag", vegan_options="flag", corkage="flag", menu="text",
        description="text", hours="text", closed="text", rating="number",
    ),
    "hotel": _keeping(
        "hotel", pool="flag", pet_friendly="flag", nightly_rate="money", rating="number",
        room_types="term",
    ),
    "salon": _declared(
        "salon", "appointment", "service", HouseRules(way=Way.APPOINTMENT, holds="stylist"),
        service="term", stylist="term", price="money", duration="minutes",
    ),
    "club": _declared(
        "club", "game", "sport", HouseRules(way=Way.APPOINTMENT, holds="court"),
        sport="term", court="term",
    ),
    "kennel": _declared(
        "kennel", "stay", "name", HouseRules(way=Way.SITTING), name="term", food="term", area="term"
    ),
}  # fmt: skip


def actions(text, domain):
    """ "inform name=Tor; parking=yes~Valet | G reqmore": runs, each of an act and its slots."""
    parsed = []
    for run in filter(None, text.split(" | ")):
        act, _, slots = run.removeprefix("G ").partition(" ")
        for each in slots.split("; "):
            slot, _, remark = each.partition("~")
            slot, _, value = slot.partition("=")
            action = Action.from_key(f"{GENERAL if run.startswith('G ') else domain}-{act}")
            parsed.append(
                replace(action, slot=slot or None, value=value or None, remark=remark or None)
            )
    return tuple(parsed)


def speech(text, domain="hotel", *, own=False, **more):
    served = (domain,) if own else tuple(dict.fromkeys((domain, "restaurant", "train")))
    own = frozenset(served if own else ())
    return Speech(actions=actions(text, domain), schema=SCHEMA, served=served, own=own, **more)


def say(text, domain="hotel", *, own=False, variant=0, **assistant):
    voice = Voice(Assistant(**assistant), model=None)
    return voice.say([speech(text, domain, own=own, variant=variant)])[0]
