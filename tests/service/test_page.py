"""The demo page and /docs, in Chromium."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from dora.db.database import Database
from scripts.faults.processes import Replica
from tests.service.harness import FAKE_SERVE, HOSTILE_NAME, client

expect.set_options(timeout=30_000)


@pytest.fixture
def page(browser, fake_replica):
    """It fails its test on a script error, a dialog, or a request to any other host."""
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_context(base_url=fake_replica.url) as context:
        context.route(lambda url: not url.startswith("http://127.0.0.1:"), refuse)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto("/")
        yield page
    assert faults == []


def send(page, text):
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")


def say(page, text):
    send(page, text)
    expect(page.locator(".bubble.dora").last).to_contain_text(f"heard: {text}")


def test_suggestions_lead_to_a_venue_card_and_a_booking_card(page, fake_replica):
    page.get_by_role("button", name="A cheap Italian place").click()
    expect(page.locator(".card.venue")).to_contain_text("01632 960011")
    page.get_by_role("button", name="Yes, please book it").click()
    reference = page.locator(".card.booking code").inner_text()
    with client(fake_replica) as http:
        assert http.get(f"/bookings/{reference}").json()["status"] == "confirmed"


def test_the_real_model_understands_the_suggestions(page, replica):
    page.goto(replica.url)
    page.get_by_role("button", name="A cheap Italian place").click()
    for turn in range(1, 5):  # yes, and then the three details in whichever order they are asked
        expect(page.locator("#turn")).to_have_text(f"Turn {turn}")
        page.locator(".chip").first.click()
    expect(page.locator(".card.booking")).to_contain_text("Trattoria Sole")
    page.get_by_role("button", name="Cancel the booking").click()
    expect(page.locator(".card.booking.cancelled")).to_be_visible()


def test_the_inspector_shows_what_each_turn_changed(page):
    say(page, "thai")
    say(page, "greek")
    steps = page.locator("#steps")
    expect(steps.locator(".row.changed")).to_contain_text("thai greek")
    expect(steps.locator(".row.removed")).to_contain_text("restaurant inform choice")
    expect(steps.locator(".pill")).to_have_text(["restaurant", "name-a-venue"])
    page.get_by_label("Earlier turn").click()
    expect(page.locator("#turn")).to_have_text("Turn 1")
    expect(steps.locator(".row.added").first).to_contain_text("thai")


def test_a_reload_keeps_the_conversation_and_new_chat_ends_it(page):
    say(page, "one")
    page.reload()
    say(page, "two")
    expect(page.locator(".bubble")).to_have_count(4)
    expect(page.locator("#turn")).to_have_text("Turn 2")
    page.get_by_role("button", name="New chat").click()
    say(page, "three")
    expect(page.locator(".bubble")).to_have_count(2)
    expect(page.locator("#turn")).to_have_text("Turn 1")


def test_a_message_written_during_an_outage_is_sent_after_it(page, fake_replica):
    say(page, "one")
    fake_replica.kill()
    try:
        expect(page.get_by_role("status")).to_have_text("Reconnecting…")
        send(page, "two")
    finally:
        fake_replica.start()
    expect(page.locator(".bubble.dora").last).to_contain_text("heard: two")
    expect(page.get_by_role("status")).to_have_text("Online")
    expect(page.locator(".notice")).to_contain_text("a new one")  # the process held the session


def test_a_phone_needs_no_sideways_scrolling(page):
    page.set_viewport_size({"width": 320, "height": 568})
    overflow = "element => element.scrollWidth - element.clientWidth"
    expect(page.locator("#inspector")).to_be_hidden()
    say(page, "book " + "w" * 300)
    assert [page.locator(part).evaluate(overflow) for part in ("html", "#scroller")] == [0, 0]
    expect(page.get_by_label("Send")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Inspector").click()
    assert page.locator("#steps").evaluate(overflow) == 0
    page.keyboard.press("Escape")
    expect(page.get_by_label("Your message")).to_be_visible()


def test_the_keyboard_alone_holds_a_conversation(page):
    expect(page.get_by_label("Your message")).to_be_focused()
    for suggestion in ("I need a train on Saturday", "Is there another one?"):
        expect(page.get_by_role("button", name=suggestion)).to_be_visible()
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
        expect(page.locator(".bubble.dora").last).to_contain_text(suggestion)
        expect(page.get_by_label("Your message")).to_be_focused()


def test_a_key_is_asked_for_and_markup_stays_text(page):
    with Replica({"DORA_API_KEYS": "right"}, serve=FAKE_SERVE) as guarded:
        with closing(Database(guarded.environment["DORA_DATABASE_URL"])) as database:
            database.load({"restaurant": [{"name": HOSTILE_NAME}]})
        page.goto(guarded.url)
        send(page, "<b>hello</b>")
        for prompt, key in (("Ask whoever", "wrong"), ("was refused", "right")):
            expect(page.get_by_role("dialog")).to_contain_text(prompt)
            page.get_by_label("Key", exact=True).fill(key)
            page.keyboard.press("Enter")
        expect(page.locator(".card.venue h3")).to_have_text(HOSTILE_NAME)
        expect(page.locator(".bubble.user")).to_contain_text("<b>hello</b>")
        expect(page.locator("main img, main b")).to_have_count(0)


def test_the_api_reference_needs_no_other_host(page):
    page.goto("/docs")
    page.get_by_text("Take Turn").click()
    expect(page.get_by_text("a cheap italian place in the centre").first).to_be_visible()
