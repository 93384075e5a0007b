"""What the browser tests share."""

from pathlib import Path

from playwright.sync_api import Locator, Page, expect

KEY = "staff-key"
ASSISTANT = Path(__file__).with_name("assistant.yaml")
MARKUP = '<img src=x onerror=alert(1)><b>"bold"</b>'
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1180, "height": 820}}


def send(page: Page, text: str) -> None:
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")


def say(page: Page, text: str) -> None:
    send(page, text)
    expect(page.locator(".log .bubble.dora").last).to_contain_text(f"heard: {text}")


def overflow(locator: Locator) -> int:
    return locator.evaluate("element => element.scrollWidth - element.clientWidth")


def lowest(locator: Locator) -> float:
    """The height of the lowest of several elements."""
    return min(locator.evaluate_all("all => all.map(one => one.getBoundingClientRect().height)"))
