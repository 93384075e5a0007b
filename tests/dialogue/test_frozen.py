import dataclasses
from functools import cached_property

import pytest

from dora.dialogue.actions import Act, Action
from dora.dialogue.frozen import replace


@dataclasses.dataclass(frozen=True)
class Party:
    adults: int
    children: int = 0

    @cached_property
    def size(self):
        return self.adults + self.children


def test_a_copy_works_out_afresh_what_the_original_had_cached():
    party = Party(2, 1)
    assert party.size == 3
    assert (replace(party, adults=4), replace(party, adults=4).size) == (Party(4, 1), 5)
    assert party == Party(2, 1)


def test_a_change_to_no_field_is_refused():
    with pytest.raises(TypeError):
        replace(Party(2), dogs=1)


def test_a_class_with_slots_is_copied_too():
    assert replace(Action("a", Act.INFORM), slot="b") == Action("a", Act.INFORM, "b")
