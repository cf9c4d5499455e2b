"""One browser tab on the console, which notes whatever no page of it may do."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP violation: ${event.violatedDirective}`))"""
# Waits until the view is drawn, so that the last one is not taken for it.
FOLLOW = """(fragment) => new Promise((drawn) => {
    addEventListener("hashchange", () => drawn(), { once: true });
    if (location.hash === fragment) drawn();
    location.hash = fragment;
})"""
MOST_TAB_STOPS = 300


class Tab:
    def __init__(self, browser, world, screenshots):
        self.world = world
        self.screenshots = screenshots
        self.faults = []
        self.is_abroad = False
        # Chromium logs an error for each refused request, even one that a check asks for.
        self.expected_statuses = set()
        # The zone is not UTC, so that a time in the browser's zone shows up as wrong.
        self.context = browser.new_context(
            viewport={"width": 1280, "height": 800},
            locale="en-US",
            timezone_id="Asia/Kolkata",
        )
        self.context.add_init_script(REPORT_VIOLATIONS)
        self.context.on("request", self.on_request)
        self.page = self.context.new_page()
        self.page.on("console", self.on_message)
        self.page.on("pageerror", lambda error: self.faults.append(f"threw {error}"))
        self.page.on("dialog", self.on_dialog)

    def allow_origin(self, url):
        """Lets the tab go to that server. What its pages load from elsewhere is empty."""
        self.is_abroad = True
        own = (f"{url}/", f"{self.world.server.url}/")
        self.context.route(
            lambda asked: not asked.startswith(own),
            lambda route: route.fulfill(body=""),
        )
        self.context.route(f"{url}/favicon.ico", lambda route: route.fulfill(body=""))

    def on_request(self, request):
        is_own = request.url.removeprefix("blob:").startswith(
            f"{self.world.server.url}/"
        )
        if not is_own and not self.is_abroad:
            self.faults.append(f"asked another origin for {request.url}")
        if self.world.auditor in request.url:
            self.faults.append("put the key in a URL")

    def on_message(self, message):
        status = re.match(r"Failed to load resource.* status of (\d+)", message.text)
        is_expected = status and int(status[1]) in self.expected_statuses
        if message.type == "error" and not is_expected:
            self.faults.append(f"logged {message.text}")

    def on_dialog(self, dialog):
        self.faults.append(f"ran alert({dialog.message})")
        dialog.dismiss()

    def assert_clean(self):
        assert not self.faults, self.faults
        stored = self.context.storage_state()
        assert stored == {"cookies": [], "origins": []}, stored

    def visit(self, fragment=""):
        self.page.goto(f"{self.world.server.url}/console{fragment}")

    def sign_in(self, key):
        self.field("API key").fill(key)
        self.button("Sign in").click()

    def open(self, view, **query):
        """Shows a view to a key that has only the scope `audit`."""
        if self.page.url == "about:blank":
            self.visit("#/why")
            self.sign_in(self.world.auditor)
            expect(self.button("Sign out")).to_be_visible()
        self.page.evaluate(FOLLOW, f"#/{view}?{urlencode(query)}")

    def field(self, label):
        return self.page.get_by_label(label, exact=True).and_(
            self.page.locator("input, select")
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def card(self, title):
        return self.page.get_by_role("region", name=title, exact=True)

    def rows(self, table):
        return self.page.get_by_role("table", name=table).locator("tbody tr")

    def download(self, act):
        """The name and the text of the file that `act` saves."""
        with self.page.expect_download() as saving:
            act()
        return saving.value.suggested_filename, saving.value.path().read_text("utf-8")

    def reach(self, control):
        """Presses Tab until the control has the focus, which must show."""
        element = control.element_handle()
        for _ in range(MOST_TAB_STOPS):
            if element.evaluate("(element) => element === document.activeElement"):
                expect(control).to_have_css("outline-style", "solid")
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, control):
        self.reach(control)
        self.page.keyboard.press("Enter")

    def type(self, label, text):
        self.reach(self.field(label))
        self.page.keyboard.type(text)

    def look(self, name):
        """Asserts that the view fits a desktop and a phone, and saves pictures if asked to."""
        expect(self.page.locator(".waiting")).to_have_count(0)
        for size, width in (("narrow", 375), ("desktop", 1280)):
            self.page.set_viewport_size({"width": width, "height": 800})
            drawn = self.page.evaluate("document.documentElement.scrollWidth")
            assert drawn <= width, f"{name} is {drawn} wide in a window of {width}"
            for form in self.page.locator("form.fields").all() if width > 1000 else ():
                assert form.bounding_box()["height"] < 300, f"{name} has a tall form"
            for scheme in ("dark", "light") if self.screenshots else ():
                self.page.emulate_media(color_scheme=scheme)
                path = self.screenshots / f"{name}-{size}-{scheme}.png"
                self.page.screenshot(path=path, full_page=True)
