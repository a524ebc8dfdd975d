"""Using the player's folded controls."""


def open_menu(page):
    page.locator(".controls summary").click()


def choose(page, name):
    """Press a button of the player's menu, such as "Last step"."""
    open_menu(page)
    page.locator(".more").get_by_role("button", name=name, exact=True).click()


def set_speed(page, speed):
    open_menu(page)
    page.locator(".more select").select_option(str(speed))
    page.keyboard.press("Escape")
