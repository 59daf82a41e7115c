"""The screens that people bring to a table. Each is a browser of its own, with its own cookies."""

from playwright.sync_api import expect

SIZES = {
    "small phone": (360, 740),
    "phone": (390, 844),
    "tablet": (1180, 820),
    "upright tablet": (820, 1180),
    "laptop": (1366, 768),
    "tv": (1920, 1080),
}
expect.set_options(timeout=15_000)


class Devices:
    def __init__(self, browser, base):
        self.browser, self.base = browser, base
        self.contexts = []
        self.errors = []
        """Uncaught exceptions and CSP violations, of any page."""
        self.logged_errors = []
        """All that a console showed as an error, which a refusal or a fault that was meant may also cause."""

    def blank(self, kind, **options):
        width, height = SIZES[kind]
        defaults = {"color_scheme": "dark", "has_touch": "phone" in kind or "tablet" in kind, "base_url": self.base}
        context = self.browser.new_context(viewport={"width": width, "height": height}, **defaults | options)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda problem: self.errors.append(str(problem.error)))
        context.on("console", self._note_message)
        self.contexts.append(context)
        return context.new_page()

    def seated(self, kind, seat, **options):
        """The table, opened by an API seat's personal link."""
        page = self.blank(kind, **options)
        page.goto(f"/in#{seat.token}")
        return live(page)

    def close(self):
        for context in self.contexts:
            context.close()

    def _note_message(self, message):
        # A page that explains a refusal comes with that refusal's status, which the browser logs.
        is_the_pages_status = message.text.startswith("Failed to load") and message.location["url"] == message.page.url
        if message.type == "error" and not is_the_pages_status:
            self.logged_errors.append(f"{message.text} ({message.location['url']})")
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


def live(page):
    expect(page.locator("#status")).to_have_attribute("data-state", "live")
    return page
