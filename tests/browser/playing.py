"""What a player does on a page."""

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def square(page, place):
    return page.locator(f'[data-place="{place}"]')


def centre(page, place):
    square(page, place).wait_for()
    # Found and measured in one go, since an answer may replace the board between the two.
    box = page.evaluate(f"document.querySelector('[data-place=\"{place}\"]').getBoundingClientRect().toJSON()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click(page, places):
    """As fast as a hand can, with no waiting for the page."""
    for place in places.split():
        page.mouse.click(*centre(page, place))


def drag(page, start, end, button="left"):
    page.mouse.move(*start)
    page.mouse.down(button=button)
    page.mouse.move(*end, steps=3)
    page.mouse.up(button=button)


def menu(page, item):
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_text(item).click()
