"""Wishes beyond the tracker's slots: bounds, rankings, several values, and those we cannot meet."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.dialogue.scripted import Chat, acts, rows, said

STAYS = rows(
    "name,type,area,rate,stars,address",
    "Gull Inn,inn,Quay,$90,2,1 Net Lane",
    "Gull Inn,inn,Heath,$120,3,9 Fern Road",
    "Tor Hotel,hotel,Heath,$150,4,2 Tor Road",
    "Mere House,guesthouse,Mere,$310,5,4 Reed Walk",
)


@pytest.fixture(scope="module")
def town():
    chat = Chat({"hotel": STAYS})
    chat.domain = "hotel"
    return chat


@pytest.fixture
def chat(town):
    return town.anew()


def rates(reply):
    return [venue.numbers["rate"] for venue in reply.venues]


def test_under_leaves_out_its_figure(chat):
    assert rates(chat.tell("somewhere under $150 a night")) == [90, 120]


def test_when_nothing_is_in_range_the_nearest_is_offered(chat):
    reply = chat.tell("under $50")
    assert "nooffer-rate" in acts(reply) and rates(reply) == [90]


def test_a_ranking_gives_its_figure(chat):
    reply = chat.tell("the most expensive", rank="most expensive")
    assert said(reply, "inform")["rate"] == "$310" and reply.venue.label == "Mere House"


def test_a_ranking_by_what_no_field_holds_is_admitted(chat):
    assert "unknown-rank" in acts(chat.tell("the nearest one", rank="nearest"))


def test_two_venues_are_compared(chat):
    reply = chat.tell("which is cheaper, Mere House or Tor Hotel?", "compare")
    assert rates(reply) == [310, 150] and reply.venue.label == "Tor Hotel"


def test_any_of_several_values_and_none_of_them(chat):
    assert rates(chat.tell("Quay or Mere", wanted=["Quay", "Mere"])) == [90, 310]
    chat = chat.anew()
    assert (
        chat.tell("neither Quay nor Heath", unwanted=["Quay", "Heath"]).venue.label == "Mere House"
    )


def test_a_chain_is_asked_about_unless_its_address_is_given(chat):
    assert acts(chat.say(name="Gull Inn", ask="address")).count("select-name") == 2
    assert "9 Fern Road" in chat.tell("the Heath one").text
    assert chat.anew().say(text="on Net Lane", name="Gull Inn").venue.facts["area"] == "Quay"


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    area=st.sampled_from(["", "Heath", "Quay or Mere"]),
    most=st.sampled_from([None, 60, 130, 400]),
    other=st.sampled_from(["", "a helipad", "sea views"]),
)
def test_no_reply_claims_a_match_for_a_wish_that_was_not_searched(town, area, most, other):
    areas = area.split(" or ") if area else []
    text = f"a room, {area}, {f'under ${most}' if most else ''}, {other}"
    reply = town.anew().tell(text, wanted=[*areas, *[other] * bool(other)])
    assert said(reply, "unknown").get("wish") == (other or None)
    met = [
        row["name"]
        for row in STAYS
        if row["area"] in (areas or row["area"]) and int(row["rate"][1:]) < (most or 1000)
    ]
    assert reply.matches["hotel"] == len(met)
    if not said(reply, "nooffer"):
        assert all(venue.label in met for venue in reply.venues)
