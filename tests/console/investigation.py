"""What it takes to finish an investigation. These checks come after those that count."""

import csv
import io
import json
import re

from playwright.sync_api import expect
from seed import MEMOS, marked


def check_a_person_signs_in_at_their_provider_and_the_log_names_them(tab, world):
    tab.expected_statuses = {401}

    def sign_in(user, roles):
        world.provider.give_roles(user, roles)
        tab.button("Single sign-on").click()
        tab.page.locator("input[name=sub]").fill(user)
        tab.page.keyboard.press("Enter")

    tab.allow_origin(world.provider.url)
    tab.visit("#/log?action=key_create")
    sign_in("intern", ["staff"])
    expect(tab.page.get_by_role("alert")).to_contain_text("has no role")
    sign_in("olga", ["staff", "trigate-audit"])
    expect(tab.page.get_by_role("banner")).to_contain_text("user:olga at default")
    expect(tab.rows("Log rows").first).to_contain_text("scopes: audit · for user:olga")
    expect(tab.link("Approvals")).to_be_hidden()
    assert "code=" not in tab.page.url

    key = tab.page.evaluate("JSON.parse(sessionStorage['trigate.account']).key")
    tab.button("Sign out").click()
    expect(tab.field("API key")).to_be_focused()
    assert world.server.status("/audit/log", key) == 401
    rows = world.server.get("/audit/log?principal=user:olga")["items"]
    calls = [row["call"]["action"] for row in rows]
    assert calls == ["sign_in", "read_log", "sign_out"], calls

    # Someone else's code must not sign this tab in as them.
    tab.visit("?code=theirs&state=theirs")
    expect(tab.page.get_by_role("alert")).to_contain_text("did not begin in this tab")


def check_each_tile_equals_the_list_that_it_opens(tab, world):
    tab.open("why", principal="user:alice", doc_id="hr/pay.md")
    expect(tab.card("Decision")).to_contain_text("cannot read")
    for label in ("Allowed", "Denied", "Blocked calls"):
        tab.open("overview")
        tile = tab.page.locator("a.tile", has=tab.page.get_by_text(label, exact=True))
        count = int(tile.locator("strong").inner_text())
        tile.click()
        _, text = tab.download(tab.button("CSV").click)
        assert count == len(list(csv.DictReader(io.StringIO(text)))) > 0, label


def check_an_export_goes_by_the_form_even_before_a_search(tab, world):
    tab.open("log")
    tab.field("Changes about").fill("erin ")
    _, text = tab.download(tab.button("CSV").click)
    actions = [row["action"] for row in csv.DictReader(io.StringIO(text))]
    assert actions == ["tuple_delete", "tuple_write"], actions

    tab.field("Made by").select_option(label="TRIGATE_ADMIN_KEY")
    tab.button("Search").click()
    rows = tab.rows("Log rows")
    expect(rows.locator("[data-title=Who]")).to_have_text(["TRIGATE_ADMIN_KEY"] * 2)
    number = rows.first.get_by_role("button").inner_text()
    tab.link("Clear").click()
    tab.field("Entry number").fill(number)
    tab.button("Search").click()
    expect(rows).to_contain_text(["Permission removed"])
    expect(rows).to_have_count(1)


def check_back_returns_to_the_same_rows_and_place(tab, world):
    tab.open("log", principal="user:carol", action="retrieve")
    tab.button("Show more").click()
    rows = tab.rows("Log rows")
    expect(rows).to_have_count(len(MEMOS))
    why = rows.last.get_by_role("link", name="Why?")
    why.scroll_into_view_if_needed()
    place = tab.page.evaluate("scrollY")
    why.click()
    expect(tab.card("Decision")).to_contain_text("can read")
    tab.page.go_back()
    expect(rows).to_have_count(len(MEMOS))
    expect(why).to_be_focused()
    assert tab.page.evaluate("scrollY") == place > 0

    # The next user of the tab must not get these rows.
    tab.button("Sign out").click()
    tab.page.go_forward()
    tab.page.go_back()
    expect(tab.field("API key")).to_be_visible()
    assert "memos/" not in tab.page.content()


def check_pasted_ids_are_taken_and_unknown_ones_are_said_to_be(tab, world):
    tab.open("why")
    tab.field("Document id").fill("doc:deals/heron.md ")
    tab.button("Explain").click()
    tab.button("List readers").click()
    expect(tab.rows("Readers")).to_have_count(2)
    tab.field("Document id").fill("heron.md")
    tab.button("Explain").click()
    tab.button("List views").click()
    views = tab.card("Who has seen this document")
    expect(views).to_contain_text("No document has ever had the id")
    expect(views).not_to_contain_text("never been served")
    readers = tab.card("Who can read this document")
    tab.download(readers.get_by_role("button", name="CSV").click)
    expect(readers).to_contain_text("No document has ever had the id")

    tab.open("session")
    tab.field("Session id").fill(f"…{world.revoked_session[-8:]}")
    tab.button("Show timeline").click()
    expect(tab.card("Session")).to_contain_text(world.revoked_session)


def check_a_timeline_tells_a_stream_a_history_and_a_suspension_as_they_were(tab, world):
    server = world.server
    server.change("writes", ("user:sam", "viewer", "doc:hr/pay.md"))
    session, post = server.open_session("sam", "Payroll")
    post("/retrieve", candidate_doc_ids=["hr/pay.md"])
    post("/answer/verify", answer="See there.", citations=["handbook.md"])
    server.change("deletes", ("user:sam", "viewer", "doc:hr/pay.md"))
    post("/session/revalidate")
    post("/messages/normalize", messages=[{"role": "user", "content": "Good morning"}])
    server.post("/users/suspend", user="user:sam")

    tab.open("session", id=session)
    calls = tab.page.locator(".timeline > li")
    expect(calls.nth(2)).to_contain_text("Cited, never served")
    expect(calls.nth(5).locator(".records .badge")).to_have_text(["Looked for"])
    expect(calls.nth(5).locator(".bad")).to_have_count(0)
    expect(calls.last).to_contain_text("TRIGATE_ADMIN_KEY suspended user:sam")

    streamed = world.play_stream()
    assert (
        len(
            server.get(f"/audit/log?session_id={streamed}&action=context_hold")["items"]
        )
        > 3
    )
    tab.open("session", id=streamed)
    answers = calls.filter(has_text="Answer checked")
    expect(answers).to_have_count(1)
    expect(answers).to_contain_text(re.compile(r"streamed in \d+ parts"))
    tab.look("stream")
    seen = server.get("/audit/seen?doc_id=handbook.md&principal=user:tom")["items"]
    assert [sighting["event"] for sighting in seen] == ["served", "answer"], seen


def check_a_period_and_a_person_are_listed_and_exported(tab, world):
    tab.open("why", doc_id="deals/heron.md")
    tab.field("As of (UTC, optional)").fill(world.before_revocation)
    tab.field("Until (UTC, optional)").fill("2999-01-01T00:00")
    tab.button("List readers").click()
    erin = tab.rows("Readers").filter(has_text="user:erin")
    expect(erin.locator("time")).to_have_count(2)
    expect(erin).to_contain_text("1 (version v7)")
    tab.look("period")
    readers = tab.card("Who can read this document")
    _, text = tab.download(readers.get_by_role("button", name="CSV").click)
    assert [bool(row["to"]) for row in csv.DictReader(io.StringIO(text))] == [
        False,
        False,
        True,
    ]

    erin.get_by_role("link").click()
    tab.button("List documents").click()
    expect(tab.rows("Documents").first).to_contain_text("handbook.md")
    tab.page.get_by_text("Sessions: 1 row").click()
    expect(tab.card("What is kept")).to_contain_text("Merger summary")
    tab.look("person")
    _, text = tab.download(tab.button("Export everything").click)
    assert json.loads(text.splitlines()[0])["names"] == ["user:erin"]
    assert "tuple_delete" in text


def check_exposure_and_a_preview(tab, world):
    tab.open("exposure")
    expect(tab.rows("Widest documents").first).to_contain_text("handbook.md Any user")
    expect(tab.rows("Widest readers").first).to_contain_text("user:carol")
    tab.field("Subject").fill("erin")
    tab.field("Relation").select_option("member")
    tab.field("Object").fill("group:legal")
    tab.button("Preview").click()
    expect(tab.rows("Gains and losses")).to_have_text(["user:erinGaindeals/heron.md"])
    tab.look("exposure")


def check_sources_and_alerts_have_views_of_their_own(tab, world):
    tab.open("sources")
    expect(tab.card("wiki")).to_contain_text("Its documents are denied")
    expect(tab.card("drive")).to_contain_text("3 documents")
    expect(tab.card(marked("source"))).to_be_visible()
    tab.look("sources")

    world.raise_alerts()
    tab.open("alerts")
    alerts = tab.rows("Alerts")
    expect(alerts.filter(has_text="Stale source")).to_contain_text("wiki")
    tab.look("alerts")
    alerts.filter(has_text="user:erin").get_by_role("link", name="3 denials").click()
    expect(tab.rows("Log rows")).to_have_count(3)


def check_a_hold_is_placed_and_released(tab, world):
    tab.expected_statuses = {422}
    tab.visit()
    tab.sign_in(world.server.key("holds")["key"])
    tab.field("Matter").fill(marked("matter"))
    tab.field("Principal").fill("erni")
    tab.button("Place hold").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("is not known here")
    tab.field("Principal").fill("erin")
    tab.button("Place hold").click()
    expect(tab.rows("Holds")).to_contain_text([marked("matter") + "user:erin"])
    tab.look("holds")
    tab.button("Release…").click()
    tab.button("Release the hold").click()
    expect(tab.card("Holds in force")).to_contain_text("Nothing is under a hold")


def check_found_damage_outlasts_a_refresh_and_its_entry_opens(tab, world):
    world.damage_entry(7)
    tab.open("overview")
    tab.button("Verify the chain").click()
    chain = tab.card("Audit chain")
    expect(chain.locator(".badge")).to_have_text("Damaged")
    tab.page.reload()
    expect(chain.locator(".badge")).to_have_text("Damaged")
    expect(chain.get_by_role("alert")).to_contain_text("damaged from entry #7")
    tab.button("Open entry #7").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text(marked("forged"))
    tab.look("damage")
