"""Allergies and access needs, which a resemblance must never answer."""

from dora.dialogue.faq import FaqEntry
from dora.dialogue.hearing.linking.meanings import PLAIN, Candidate, Meaning
from dora.dialogue.hearing.linking.topics import Topics
from dora.dialogue.text import fold

NOT, IN_GENERAL, IN_PASSING, EXACTLY = range(4)


def needs_of(topics: Topics, meaning: Meaning, clause: str) -> frozenset[int]:
    """The careful topics that a text raises.

    One elsewhere in the clause counts too ("I have a nut allergy and wonder about the vegan menu"),
    unless the text is plainly about another kind of thing.
    """
    plain = meaning.strength >= PLAIN
    section = topics.all[meaning.topic].section
    around = {at for at in topics.named(clause) if not plain or topics.all[at].section == section}
    needs = (meaning.named & topics.careful) or (around & topics.careful)
    if not needs and plain:
        needs = topics.careful & {meaning.topic}
    return topics.narrowest(needs)


def meets(
    topics: Topics, needs: frozenset[int], candidate: Candidate, entry: FaqEntry | None
) -> int:
    """How a candidate speaks of the needs.

    An entry may answer in general, since the customer reads the operator's own words. A field may
    not: "Accessible: yes" says nothing of a hearing loop.
    """
    asked = topics.named(fold(entry.question)) if entry else frozenset()
    if needs & (candidate.topics | asked):
        return EXACTLY
    if entry is None:  # a bare "accessible" is taken for the one kind that a column usually means
        usual = {topics.position.get("wheelchair")} & candidate.topics
        return IN_GENERAL if usual and needs == {topics.position["accessibility"]} else NOT
    if needs & topics.named(fold(entry.answer)):
        return IN_PASSING
    general = {at for need in needs for at in topics.near[need]}
    other_needs = (asked & topics.careful) - general
    return IN_GENERAL if candidate.topics & general and not other_needs else NOT
