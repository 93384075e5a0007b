"""Every job of the staff page, on a phone and on a desktop."""

import datetime as dt
import itertools
import uuid

import pytest
import yaml
from playwright.sync_api import expect

from tests.service.harness import wait_until
from tests.service.pages.driving import DESKTOP, KEY, MARKUP, lowest, overflow
from tests.service.pages.shop import TODAY

_DAYS = (TODAY + dt.timedelta(3 * number) for number in itertools.count(1))


@pytest.fixture
def day():
    """A day, and the one after it, that no other test books."""
    return next(_DAYS)


@pytest.fixture
def word():
    """One that no other test uses."""
    return "x" + uuid.uuid4().hex[:8]


@pytest.fixture
def open_staff(visit, shop):
    def open_staff(screen=DESKTOP, section=""):
        page = visit(f"{shop.url}/staff#{section}", screen)
        sign_in(page, KEY)
        return page

    return open_staff


def sign_in(page, key):
    page.get_by_label("Key").fill(key)
    page.keyboard.press("Enter")


def book(http, day, name, **details):
    order = {"domain": "restaurant", "venue": "Thimble", "date": str(day), "details": details}
    answer = http.post("/bookings", json={**order, "customer": {"name": name}})
    assert answer.status_code == 201, answer.text
    return answer.json()["reference"]


def submit(page, action, **boxes):
    form = page.get_by_role("dialog")
    for label, text in boxes.items():
        form.get_by_label(label, exact=True).fill(text)
    form.get_by_role("button", name=action).click()


def assert_fits_and_is_text(page):
    assert overflow(page.locator("html")) == 0
    assert lowest(page.locator("button:visible, nav a:visible")) >= 44
    expect(page.locator("main img, main b, dialog img, dialog b")).to_have_count(0)


def test_a_host_adds_amends_finds_and_cancels_a_booking(open_staff, screen, http, day, word):
    book(http, day, "Late", people="12", time="20:00")
    page = open_staff(screen)
    expect(page.get_by_label("Day", exact=True)).to_have_value(str(TODAY))
    page.get_by_role("button", name="Add booking").click()
    page.get_by_role("combobox", name="Restaurant").select_option("Thimble")
    guest = {"Name": MARKUP + word, "Phone": "07700 900123", "Note": MARKUP}
    submit(page, "Book", Date=str(day), Time="19:30", Party="9", **guest)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not enough room")
    submit(page, "Book", Party="4")
    rows = page.locator("li.booking")
    expect(rows.locator("h3")).to_have_text([MARKUP + word, "Late"])
    expect(rows.first.locator(".note")).to_have_text(MARKUP)
    expect(rows.first.get_by_role("link")).to_have_attribute("href", "tel:07700900123")
    expect(page.get_by_role("group", name="How full")).to_contain_text("16 of 20")
    assert_fits_and_is_text(page)

    reference = rows.first.locator("code").inner_text()
    rows.first.get_by_role("button", name="Amend").click()
    http.patch(f"/bookings/{reference}", json={"details": {"people": "5"}})  # meanwhile
    submit(page, "Save", Time="21:00", Note="")
    expect(rows.last).to_contain_text(f"21:00{MARKUP}{word}5 people · Thimble07700")

    page.get_by_role("button", name="Day after").click()
    expect(page.get_by_text("Nothing is booked.")).to_be_visible()
    page.get_by_label("Search").fill(word)
    rows.get_by_role("button", name="Cancel").click()
    submit(page, "Cancel the booking")
    expect(rows).to_contain_text("Cancelled")
    assert http.get(f"/bookings/{reference}").json()["status"] == "cancelled"


def test_a_declared_domain_is_booked_by_service_and_stylist(open_staff, screen, day):
    page = open_staff(screen)
    rows = page.locator("li.booking")
    for name, stylist in (("Ines", "Ben"), ("Joy", "Any that is free")):
        page.get_by_role("button", name="Add booking").click()
        page.get_by_role("combobox", name="Kind").select_option("salon")
        page.get_by_role("combobox", name="Service").select_option("Cut and finish")
        page.get_by_role("combobox", name="Stylist").select_option(label=stylist)
        submit(page, "Book", Date=str(day), Time="10:00", Name=name)
        expect(rows.filter(has_text=name)).to_be_visible()
    expect(rows.filter(has_text="Joy")).to_contain_text("Stylist: Amy · Cut and finish")
    page.get_by_role("button", name="Amend Joy").click()
    page.get_by_role("combobox", name="Stylist").select_option("Ben")
    submit(page, "Save")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not enough room")
    submit(page, "Close")
    page.get_by_role("button", name="Ben 1 booking 1 of 8 hours").click()
    expect(rows.locator("h3")).to_have_text(["Ines"])
    assert_fits_and_is_text(page)


def test_a_host_ticks_off_a_message_and_reviews_the_chat(open_staff, screen, http, word):
    http.post("/turn", json={"text": f"person {MARKUP}", "customer": {"name": word}})
    for opening in ("Is there", "Is there", MARKUP):
        http.post("/turn", json={"text": f"{opening} {word}?"})
    page = open_staff(screen, "messages")
    message = page.get_by_role("listitem").filter(has_text=word)
    expect(message).to_contain_text(MARKUP)
    assert_fits_and_is_text(page)
    message.get_by_role("button", name="Done").click()
    expect(message).to_have_count(0)
    assert word not in http.get("/handoffs").text

    page.get_by_role("link", name="Review").click()
    conversation = page.locator(".conversation").filter(has_text=f"{MARKUP} {word}")
    with page.expect_download() as download:
        conversation.get_by_role("button", name="Download as a test").click()
    assert f"{MARKUP} {word}?" in str(yaml.safe_load(download.value.path().read_text()))
    conversation.get_by_role("button", name="Read").click()
    expect(page.locator(".transcript .user")).to_contain_text(MARKUP)
    assert_fits_and_is_text(page)
    submit(page, "Close")
    question = page.locator(".question").filter(has_text=word)
    expect(question).to_contain_text("Asked 3 times")
    question.get_by_role("button", name="Add an answer").click()
    submit(page, "Save the answer", Answer="There is.")
    expect(question).to_have_count(0)


def test_a_failed_webhook_shows_and_can_be_sent_again(open_staff, screen, http, site, day):
    site.webhook_status = 500
    try:
        reference = book(http, day, "Unsent", people="2", time="19:00")
        wait_until(lambda: reference in http.get("/deliveries").text)
        page = open_staff(screen, "webhooks")
        expect(page.get_by_role("listitem").filter(has_text=reference)).to_contain_text("HTTP 500")
        assert_fits_and_is_text(page)
    finally:
        site.webhook_status = 204
    with page.expect_response("**/deliveries/retry") as retry:
        page.get_by_role("button", name="Try again now").click()
    assert retry.value.status == 204


def test_the_page_keeps_fresh_says_when_it_is_not_and_locks(visit, shop, http, word):
    page = visit(f"{shop.url}/staff")
    page.clock.install()
    page.reload()
    sign_in(page, "wrong")
    expect(page.get_by_text("That key was refused")).to_be_visible()
    sign_in(page, KEY)
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    book(http, TODAY, word, people="2", time="19:00")
    page.clock.fast_forward(15_000)
    expect(page.get_by_text(word)).to_be_visible()
    page.context.set_offline(True)
    page.clock.fast_forward(15_000)
    expect(page.get_by_role("alert")).to_contain_text("This is how things stood at")
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_be_empty()
    page.get_by_role("button", name="Sign out").click()
    assert word not in page.content()
    page.reload()
    expect(page.get_by_label("Key")).to_be_focused()


def test_trying_again_after_a_lost_answer_books_once(open_staff, http, day):
    page = open_staff()
    page.route("**/bookings", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="Add booking").click()
    page.get_by_role("combobox", name="Restaurant").select_option("Thimble")
    submit(page, "Book", Date=str(day), Time="19:30", Party="2")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("did not answer")
    submit(page, "Book")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert len(http.get("/bookings", params={"date": str(day)}).json()["bookings"]) == 1
