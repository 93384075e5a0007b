"""The widget on a page of another origin, with no key."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.service.harness import HOSTILE_NAME
from tests.service.pages.driving import DESKTOP, MARKUP, PHONE, lowest, overflow, say


@pytest.fixture
def open_chat(visit, site, shop):
    def open_chat(screen=DESKTOP, **attributes):
        page = visit(f"{site.url}/?{urlencode(attributes)}", screen)
        page.get_by_role("button", name="Chat with").click()
        expect(page.get_by_role("status")).to_have_text("Online")
        return page

    return open_chat


def test_a_customer_books_and_the_chat_follows_to_the_next_page(open_chat, screen, http):
    page = open_chat(screen)
    expect(page.get_by_role("dialog", name="Chat with Bramble & Thimble")).to_contain_text(
        "Hello from the shop!"
    )
    page.get_by_role("button", name="show salon").click()
    expect(page.locator(".card.venue").first).to_contain_text("Cut and finishAmyPrice£30")
    assert lowest(page.locator(".chat button")) >= 44
    say(page, "book salon")
    card = page.locator(".card.booking")
    expect(card).to_contain_text("Time10:00StylistAmy")
    reference = card.locator("code").inner_text()
    assert http.post(f"/bookings/{reference}/cancel").status_code == 200

    page.get_by_label("Your message").fill("half a thou")
    page.goto(page.url.partition("?")[0] + "menu")
    if screen is PHONE:  # where it would hide the new page
        page.get_by_role("button", name="Chat with").click()
    expect(page.get_by_label("Your message")).to_have_value("half a thou")
    expect(card).to_contain_text("Cancelled")
    say(page, "w" * 300)
    expect(page.locator(".log .bubble")).to_have_count(6)
    expect(page.get_by_label("Send")).to_be_in_viewport(ratio=1)
    assert overflow(page.locator(".scroller")) == 0


def test_it_takes_the_operators_look_and_none_of_the_pages(open_chat):
    page = open_chat(name=MARKUP, greeting="Good day!", colour="gold")
    expect(page.locator(".top h2")).to_have_text(MARKUP)
    expect(page.locator(".greeting")).to_contain_text("Good day!")
    say(page, "show restaurant")
    say(page, MARKUP)
    expect(page.locator(".card h3").last).to_have_text(HOSTILE_NAME)
    expect(page.locator("img, b")).to_have_count(0)
    ours = {"background-color": "rgb(255, 215, 0)", "color": "rgb(0, 0, 0)", "font-size": "15px"}
    plain = {"font-style": "normal", "letter-spacing": "normal", "text-transform": "none"}
    for name, value in (ours | plain).items():
        expect(page.locator(".log .bubble.user").first).to_have_css(name, value)
    expect(page.locator("h1.bubble")).to_have_css("padding", "0px")


def test_the_keyboard_alone_holds_a_conversation(visit, site, shop):
    page = visit(site.url)
    launcher, box = page.get_by_role("button", name="Chat with"), page.get_by_label("Your message")
    expect(launcher).to_be_visible()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    for suggestion in ("book restaurant", "cancel"):
        expect(box).to_be_focused()
        expect(page.get_by_role("button", name=suggestion)).to_be_visible()
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
        expect(page.get_by_role("log")).to_contain_text(f"Bramble & Thimble: heard: {suggestion}")
    page.keyboard.type("/")
    page.keyboard.press("Escape")
    expect(launcher).to_be_focused()
    assert page.evaluate("window.pressed") == "Enter"  # the launcher's: the page heard no typing


def test_a_double_tap_does_not_take_the_suggestion_that_comes_next(open_chat):
    page = open_chat(PHONE)
    page.clock.install(time=0)
    page.clock.pause_at(1)  # so that the second tap is soon after the first, on any machine
    page.get_by_role("button", name="book restaurant").tap()
    cancel = page.get_by_role("button", name="cancel")
    cancel.tap(force=True)
    page.clock.run_for(1000)
    expect(cancel).to_be_enabled()
    expect(page.locator(".log .bubble.user")).to_have_count(1)


def test_a_booking_has_one_card_and_new_chat_asks_before_it_goes(open_chat):
    page = open_chat()
    for text in ("book restaurant", "change"):
        say(page, text)
    expect(page.locator(".card.booking")).to_contain_text("20:00")
    reference = page.locator(".card.booking code").inner_text()
    page.get_by_role("button", name="New chat").click()
    expect(page.get_by_role("dialog", name="Start a new chat?")).to_contain_text(reference)
    page.keyboard.press("Escape")
    say(page, "cancel")
    expect(page.locator(".card.booking")).to_contain_text("Cancelled")
    expect(page.locator(".outdated")).to_have_text(
        [f"Booking {reference} has since been cancelled."] * 2
    )

    page.get_by_role("button", name="New chat").click()
    say(page, "book train")
    expect(page.locator(".card.booking")).to_contain_text(
        "FromWexhamToPort ElleryLeaves09:15Arrives10:05Party2 people"
    )
    page.get_by_role("button", name="New chat").click()
    page.get_by_role("button", name="Start again").click()
    say(page, "person")
    expect(page.locator(".log .bubble")).to_have_count(2)
    expect(page.locator(".card.handoff a")).to_have_attribute("href", "tel:01632960777")
