"""What an auditor can do in the console. No check changes what another one counts."""

import csv
import io
import json
import re

from playwright.sync_api import expect
from seed import MEMOS, marked

PAGE_ROWS = 50

# A principal, a document, the words of the path, and how many parts of it are drawn as vetoes.
PATHS = {
    "granted": (
        "alice",
        "deals/heron.md",
        "user alice is a member of group legal is a viewer of folder deals contains document deals/heron.md",
        0,
    ),
    "no_grant": (
        "alice",
        "hr/pay.md",
        "user alice has no grant on document hr/pay.md",
        0,
    ),
    "denied": (
        "bob",
        "deals/heron.md",
        "user bob is denied Veto folder deals contains document deals/heron.md",
        1,
    ),
    "not_allowlisted": (
        "alice",
        "deals/board.md",
        "user alice is not on the allowlist of Veto document deals/board.md",
        1,
    ),
    "barrier": (
        "alice",
        "deals/seller.md",
        "user alice is a member of group legal is walled off from Veto barrier heron matter sell contains document deals/seller.md",
        1,
    ),
    "alias": (
        "alice@example.com",
        "handbook.md",
        "user alice@example.com An alias cannot read document handbook.md",
        1,
    ),
    "suspended": (
        "dave",
        "handbook.md",
        "user dave Suspended cannot read document handbook.md",
        1,
    ),
    "deleted": ("alice", "old.md", "user alice cannot read document old.md Deleted", 1),
    "retired": (
        "alice",
        "tidied.md",
        "user alice cannot read document tidied.md Retired",
        1,
    ),
    "stale_source": (
        "alice",
        "wiki/oncall.md",
        "user alice cannot read document wiki/oncall.md Stale source",
        1,
    ),
    "audience": (
        "alice",
        "deals/heron.md",
        "user alice is heard by user bob may not read Veto document deals/heron.md",
        1,
    ),
}


def check_only_a_key_with_the_scope_signs_in(tab, world):
    tab.expected_statuses = {401, 403}
    tab.visit("#/log?action=scan")
    expect(tab.link("Overview")).to_be_hidden()
    for key, refusal in [
        ("no-such-key-0123456789-0123456789", "not valid"),
        (world.server.key("write")["key"], "lacks the scope"),
        ("ключ", "not valid"),
    ]:
        tab.sign_in(key)
        expect(tab.page.get_by_role("alert")).to_contain_text(refusal)
        assert tab.page.evaluate("sessionStorage.length") == 0
    tab.look("sign-in")

    tab.sign_in(world.auditor)
    expect(tab.rows("Log rows")).to_have_count(4)
    tab.page.reload()
    expect(tab.rows("Log rows")).to_have_count(4)

    tab.button("Sign out").click()
    expect(tab.field("API key")).to_be_empty()
    assert tab.page.evaluate("sessionStorage.length") == 0
    assert "user:erin" not in tab.page.content()


def check_a_revoked_key_is_signed_out(tab, world):
    tab.expected_statuses = {401}
    key = world.server.key("audit")
    tab.visit("#/session")
    tab.sign_in(key["key"])
    expect(tab.rows("Latest sessions")).to_have_count(3)
    world.server.post("/keys/revoke", id=key["id"])
    tab.button("Refresh").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("You were signed out")
    expect(tab.field("API key")).to_be_focused()
    assert tab.page.evaluate("sessionStorage.length") == 0


def check_the_overview_counts_decisions(tab, world):
    tab.open("overview")
    expect(tab.page.locator(".tile strong")).to_have_text(["65", "4", "3", "1"])
    for series in ("allows", "denies", "scripts"):
        bars = tab.page.locator(f".chart .{series}:not([height='0'])")
        expect(bars.first).to_be_visible()
    scripts = tab.rows("Latest blocked calls")
    expect(scripts).to_contain_text([marked("tool"), "nap", "shell"])
    expect(scripts.locator(".badge")).to_have_text(["Denied", "Needs review", "Denied"])
    tab.look("overview")

    tab.link("7 days").click()
    expect(tab.link("7 days")).to_have_attribute("aria-current", "true")
    tab.page.get_by_text("Show as a table").click()
    buckets = tab.rows("Decisions over time")
    expect(buckets).to_have_count(
        len(world.server.get("/audit/overview?hours=168")["buckets"])
    )
    counts = [map(int, row.split("\t")[1:]) for row in buckets.all_inner_texts()]
    assert [sum(column) for column in zip(*counts)] == [65, 4, 3]

    tab.page.locator(".column .scripts:not([height='0'])").last.click()
    expect(tab.field("Tool call")).to_have_value("true")
    expect(tab.field("Before (UTC)")).not_to_be_empty()
    expect(tab.rows("Log rows").first).to_be_visible()


def check_the_overview_shows_each_sources_freshness(tab, world):
    tab.open("overview")
    sources = tab.card("Sources").get_by_role("listitem")
    expect(sources).to_contain_text(["wiki", "drive", "handbook", marked("source")])
    expect(sources.locator(".badge")).to_have_text(
        ["Stale", "Fresh", "Failing", "No limit"]
    )
    expect(sources.nth(0)).to_contain_text("Never synced · limit 1 hour")
    expect(sources.nth(1)).to_contain_text(
        re.compile("Synced (just now|.* ago) · limit 1 day")
    )
    expect(sources.nth(2)).to_contain_text("behind · no age limit · 2 items unread")
    expect(sources.nth(2)).to_contain_text("changes: cannot read <b>/mnt</b>")


def check_the_chain_verifies(tab, world):
    # An export with proofs signs a checkpoint without waiting for the timer.
    world.server.send("/audit/export?proofs=true&action=scan")
    tab.open("overview")
    chain = tab.card("Audit chain")
    expect(chain.locator(".badge")).to_have_text("Signed")
    _, note = tab.download(tab.button("Download checkpoint").click)
    expect(chain).to_contain_text(f"Covers {note.splitlines()[1]} entries")
    tab.button("Verify the chain").click()
    expect(chain.locator(".badge")).to_have_text("Verified")
    expect(chain).to_contain_text(
        re.compile(r"Intact: \d+ entries. The signed checkpoint matches")
    )
    tab.look("verified")


def check_a_failed_checkpoint_is_told(tab, world):
    overview = world.server.get("/audit/overview")
    overview["chain"] |= {"checkpoint": None, "problem": marked("problem")}
    tab.page.route("**/audit/overview?*", lambda route: route.fulfill(json=overview))
    tab.open("overview")
    chain = tab.card("Audit chain")
    expect(chain.locator(".badge")).to_have_text("Checkpoint failed")
    expect(chain).to_contain_text(marked("problem"))
    expect(tab.button("Download checkpoint")).to_have_count(0)


def check_the_log_is_searched_by_each_filter(tab, world):
    tab.open("log")
    rows = tab.rows("Log rows")

    def search(*found):
        tab.button("Search").click()
        expect(rows).to_have_count(len(found))
        expect(rows).to_contain_text(list(found))

    tab.field("Action").select_option("retrieve")
    tab.field("Decision").select_option("deny")
    search(marked("walled"), "hr/pay.md")
    tab.field("Principal").fill("erin")
    search("hr/pay.md")
    tab.field("Decision").select_option("")
    tab.field("Order").select_option("oldest")
    search("deals/heron.md", "hr/pay.md")
    tab.field("Document id").fill("deals/heron.md")
    search("user:erin -member-> group:legal -viewer-> folder:deals")

    instant = rows.locator("time").get_attribute("datetime")
    second = instant[:19]
    expect(rows.locator("time")).to_have_text(second.replace("T", " "))
    tab.field("Before (UTC)").fill(second.removesuffix(":00"))
    tab.button("Search").click()
    expect(tab.card("Results")).to_contain_text("No rows match")
    tab.field("Before (UTC)").fill("")
    tab.field("From (UTC)").fill(second.removesuffix(":00"))
    search("deals/heron.md")
    assert second in tab.page.evaluate("decodeURIComponent(location.hash)")

    tab.link("Clear").click()
    expect(tab.field("Principal")).to_be_empty()
    tab.field("Session id").fill(world.marked_session)
    search("Tool call scan", "Retrieval", "Retrieval", "Session opened")
    tab.page.go_back()
    expect(rows).to_have_count(PAGE_ROWS)
    tab.open("log", session_id=world.revoked_session)
    tab.look("log")


def check_the_log_is_paged_and_exported_whole(tab, world):
    tab.open("log", principal="user:carol", action="retrieve", order="oldest")
    rows = tab.rows("Log rows")
    expect(rows).to_have_count(PAGE_ROWS)

    name, text = tab.download(tab.button("CSV").click)
    assert name.endswith(".csv"), name
    assert [row["object_id"] for row in csv.DictReader(io.StringIO(text))] == MEMOS

    name, text = tab.download(tab.button("JSON Lines with proofs").click)
    assert name.endswith(".jsonl"), name
    line = json.loads(text)
    assert line["proof"] and line["principal"]["name"] == "user:carol", text
    assert [record["doc_id"] for record in line["entry"]["records"]] == MEMOS

    tab.button("Show more").click()
    expect(rows).to_contain_text(MEMOS)
    expect(rows).to_have_count(len(MEMOS))
    expect(tab.button("Show more")).to_be_hidden()


def check_a_failure_is_told_and_can_be_retried(tab, world):
    tab.expected_statuses = {400, 422, 503}
    tab.open("log", session_id="nonsense")
    expect(tab.page.get_by_role("alert")).to_contain_text("session_id")
    tab.page.route("**/audit/log?*", lambda route: route.fulfill(status=503), times=1)
    tab.open("session")
    expect(tab.page.get_by_role("alert")).to_contain_text("503")
    tab.button("Try again").click()
    expect(tab.rows("Latest sessions")).to_have_count(3)


def check_a_timeline_follows_a_session_through_the_gates(tab, world):
    tab.open("session")
    tab.look("sessions")
    tab.rows("Latest sessions").filter(has_text="Merger summary").get_by_role(
        "link"
    ).first.click()
    expect(tab.card("Session")).to_contain_text(world.revoked_session)
    calls = tab.page.locator(".timeline > li")
    expect(calls.first).to_be_visible()
    told = [call.locator("h3, .badge").all_inner_texts() for call in calls.all()]
    assert told == [
        ["Session opened"],
        ["Candidates checked", "Gate 2", "Served", "Withheld"],
        ["Answer checked", "Gate 3", "Answer released", "Still readable", "Cited"],
        ["Messages normalised", "Gate 3", "History allowed"],
        ["Tool call scanned", "Denied"],
        ["Tool call scanned", "Needs review"],
        ["Tool call scanned", "Allowed"],
        ["Access changed"],
        ["Answer checked", "Gate 3", "Answer withheld", "No longer readable"],
        ["Context rechecked", "Gate 3", "Evicted"],
        ["Session closed"],
    ], told
    revocation = "removed user:erin -member-> group:legal"
    expect(calls.nth(7)).to_contain_text(f"TRIGATE_ADMIN_KEY {revocation}")
    expect(calls.nth(9)).to_contain_text(re.compile(rf"Because of #\d+: {revocation}"))
    tab.look("timeline")

    # A call whose rows run on into the next page is still drawn once.
    tab.open("session", id=world.long_session)
    tab.button("Show more").click()
    expect(calls.last.get_by_role("listitem")).to_have_count(len(MEMOS))
    expect(calls).to_have_count(2)


def check_each_reason_has_its_path_drawn(tab, world):
    reasons = world.server.get("/openapi.json")["components"]["schemas"]["Reason"]
    of_old_text = {"recalled", "superseded"}
    assert set(PATHS) == set(reasons["enum"]) - of_old_text, reasons
    tab.open("why")
    for code, (user, doc_id, words, vetoes) in PATHS.items():
        tab.field("Principal").fill(user)
        tab.field("Document id").fill(doc_id)
        audience = "group:legal" if code == "audience" else ""
        tab.field("Audience (optional)").fill(audience)
        tab.button("Explain").click()
        verb = "can" if code == "granted" else "cannot"
        company = " with this audience" if audience else ""
        verdict = tab.card("Decision").locator(".notice")
        expect(verdict.locator("h3")).to_have_text(
            f"user:{user} {verb} read {doc_id}{company}"
        )
        expect(verdict.locator("p")).not_to_be_empty()
        path = tab.page.get_by_role("list", name="Path")
        expect(path).to_have_text(words, use_inner_text=True)
        expect(path.locator(".veto")).to_have_count(vetoes)
        tab.look(f"why-{code}")


def check_who_could_and_who_did_see_a_document(tab, world):
    tab.open("why", doc_id="deals/heron.md")
    tab.button("List views").click()
    views = tab.rows("Views")
    expect(views).to_contain_text(["In a history", "Cited in an answer", "Served"])
    expect(views.locator("[data-title=Principal]")).to_have_text(["user:erin"] * 3)
    expect(views.locator("[data-title=Revision]")).to_have_text(
        ["", "", "1 (version v7)"]
    )

    readers = tab.rows("Readers").locator("[data-title=Principal]")
    tab.button("List readers").click()
    expect(readers).to_have_text(["user:alice", "user:carol"])
    tab.look("document")
    tab.field("As of (UTC, optional)").fill("2001-01-01T00:00")
    tab.button("List readers").click()
    expect(tab.card("Who can read this document")).to_contain_text("Nobody could")
    tab.field("As of (UTC, optional)").fill(world.before_revocation)
    tab.button("List readers").click()
    expect(readers).to_have_text(["user:alice", "user:carol", "user:erin"])


def check_the_keyboard_is_enough(tab, world):
    keys, heading = tab.page.keyboard, tab.page.get_by_role("heading", level=1)
    tab.visit()
    expect(tab.field("API key")).to_be_focused()
    keys.insert_text(world.auditor)
    keys.press("Enter")
    expect(heading).to_have_text("Overview")
    expect(heading).to_be_focused()
    tab.press(tab.link("1 hour"))
    expect(tab.link("1 hour")).to_have_attribute("aria-current", "true")
    expect(tab.link("1 hour")).to_be_focused()
    tab.press(tab.button("Verify the chain"))
    expect(tab.card("Audit chain")).to_contain_text("Intact")
    tab.press(tab.page.get_by_text("Show as a table"))
    expect(tab.rows("Decisions over time").first).to_be_visible()
    keys.press("Enter")

    tab.press(tab.link("Sessions"))
    tab.press(tab.rows("Latest sessions").last.get_by_role("link").first)
    expect(tab.card("Session")).to_contain_text("Merger summary")
    tab.press(tab.link("Why?").first)
    expect(tab.card("Decision")).to_contain_text("user:erin cannot read deals/heron.md")
    tab.type("Principal", "alice\n")
    expect(tab.card("Decision")).to_contain_text("user:alice can read deals/heron.md")
    tab.press(tab.button("List readers"))
    expect(tab.rows("Readers")).to_have_count(2)
    tab.press(tab.button("List views"))
    expect(tab.rows("Views")).to_have_count(3)
    tab.press(tab.link("Skip to content"))
    expect(tab.page.get_by_role("main")).to_be_focused()
    expect(heading).to_have_text("Explain access")

    tab.press(tab.link("Audit log"))
    tab.type("Principal", "carol")
    tab.type("Action", "Retrieval")
    tab.press(tab.button("Search"))
    rows = tab.rows("Log rows")
    expect(rows.first).to_contain_text(MEMOS[0])
    tab.download(lambda: tab.press(tab.button("CSV")))
    entry = rows.first.get_by_role("button")
    tab.press(entry)
    expect(tab.page.get_by_role("dialog")).to_contain_text("request_id")
    keys.press("Escape")
    expect(entry).to_be_focused()
    tab.press(tab.button("Show more"))
    expect(rows.nth(PAGE_ROWS)).to_be_focused()

    tab.press(tab.button("Sign out"))
    expect(tab.field("API key")).to_be_focused()


def check_stored_markup_stays_text(tab, world):
    main = tab.page.get_by_role("main")

    def shows(*names):
        for name in names:
            expect(main).to_contain_text(marked(name))
        expect(main.locator("img, script")).to_have_count(0)

    tab.open("overview")
    shows("source", "tool", "user:u")
    for action, *names in [
        ("barrier_write", "wall"),
        ("key_create", "key"),
        ("source_write", "source"),
        ("tuple_write", "user:u", "group:g", "folder:f"),
    ]:
        tab.open("log", action=action)
        shows(*names)
    tab.open("log", doc_id=marked("readable"), action="document_write")
    expect(tab.field("Document id")).to_have_value(marked("readable"))
    tab.rows("Log rows").get_by_role("button").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text(json.dumps(marked("source")))
    shows("readable")
    tab.look("entry")

    tab.open("session")
    shows("user:u", "purpose")
    tab.open("session", id=world.marked_session)
    shows("user:u", "purpose", "readable", "walled", "barrier wall", "tool")
    tab.look("markup-timeline")
    tab.link("Why?").last.click()
    expect(tab.page.locator(".barrier")).to_have_text(marked("barrier wall"))
    shows("user:u", "walled")
    tab.look("markup-path")

    tab.open("why", principal=marked("user:u"), doc_id=marked("readable"))
    tab.button("List readers").click()
    tab.button("List views").click()
    expect(tab.rows("Readers")).to_contain_text(marked("user:u"))
    shows("group:g", "folder:f", "version")

    tab.open("why", principal="user:alice", doc_id="pay\u202e\U000e0041.md")
    expect(tab.page.get_by_role("list", name="Path")).to_contain_text(
        "payU+202EU+E0041.md"
    )


def check_the_browser_refuses_markup_and_a_violation_is_noticed(tab, world):
    tab.visit()
    inject = "() => { try { document.body.innerHTML = '<b>'; } catch (error) { return error.name; } }"
    with tab.page.expect_console_message(lambda said: "CSP violation" in said.text):
        assert tab.page.evaluate(inject) == "TypeError"
    assert tab.faults
    tab.faults.clear()


def check_a_policy_and_a_proxy_key_are_shown_with_their_terms(tab, world):
    post = world.server.post
    post("/policy", tools={"lenient": {"on_block": "log"}})
    post("/tools/scan", tool_name="lenient", script="sudo id")
    post("/keys", name="laptop", scopes=["proxy"], principal="user:alice")
    for action, shown in [
        ("policy_write", '"on_block":"log"'),
        ("scan", "let through by the policy"),
        ("key_create", "for user:alice"),
    ]:
        tab.open("log", action=action)
        expect(tab.rows("Log rows").filter(has_text=shown)).to_have_count(1)


def check_an_explanation_names_who_is_in_the_way(tab, world):
    tab.open("why", principal="user:alice", doc_id="deals/heron.md")
    tab.type("Audience (optional)", f"carol, group:legal,{marked('user:u')}\n")
    obstacles = tab.rows("In the way")
    expect(obstacles).to_have_count(2)
    expect(obstacles.filter(has_text=marked("user:u"))).to_contain_text("no grant")
    expect(obstacles.filter(has_text="user:bob")).to_contain_text("denied")
    tab.press(tab.link("user:bob"))
    expect(tab.card("Decision")).to_contain_text("An explicit denial applies")

    tab.field("Principal").fill("alice")
    tab.field("Audience (optional)").fill("carol")
    tab.button("Explain").click()
    expect(tab.card("Decision")).to_contain_text("can read deals/heron.md with this")


def check_the_log_and_a_timeline_show_audiences(tab, world):
    tab.open("session", id=world.outbound.channel)
    expect(tab.card("Session")).to_contain_text("Audiencegroup:team")
    expect(tab.card("Timeline")).to_contain_text("audience · in the way: user:quinn")
    tab.link("Why?").click()
    expect(tab.rows("In the way")).to_contain_text(["user:quinn"])

    tab.open("session", id=world.outbound.session)
    calls = tab.page.locator(".timeline > li")
    expect(calls.nth(2).locator(".call .badge").last).to_have_text(
        "Not for this audience"
    )
    expect(calls.nth(2).locator(".records")).to_contain_text("Audiencegroup:team")
    expect(calls.nth(3)).to_contain_text("Images or links1 removed")
    expect(calls.nth(4)).to_contain_text("user:eve@elsewhere.example Outsider")
    expect(calls.nth(5)).to_contain_text("Audience may read")
    expect(tab.card("Session")).not_to_contain_text("Audience")
    tab.look("audience-timeline")

    tab.open("log", session_id=world.outbound.session, action="tell", decision="deny")
    tab.rows("Log rows").last.get_by_role("link", name="Why?").click()
    expect(tab.rows("In the way")).to_contain_text(["user:quinn"])


def check_tools_show_their_gaps_and_what_would_have_been_stopped(tab, world):
    session = world.outbound.session
    tab.open("tools")
    tools = tab.rows("Tools seen")
    expect(tools.filter(has_text=marked("unruled"))).to_contain_text("No ruleurl")
    expect(tools.filter(has_text="post")).to_contain_text("Rule has gapsbcc")
    expect(tools.filter(has_text="browse")).to_contain_text("Has a rule")

    stopped = tab.rows("Calls that would have been stopped")
    calls = stopped.filter(has_text=session[-8:])
    expect(calls).to_contain_text(["browseoutbound-host", "postoutbound-audience"])
    expect(calls.locator("[data-title=Recipients]")).to_have_text(
        ["An outside host", "user:eve@elsewhere.example Outsider"]
    )
    expect(calls.last).to_contain_text("hr/pay.md")
    tab.look("tools")

    # Every user may read the handbook, but an outsider is not one of them.
    tab.press(calls.last.locator("a[href*=handbook]"))
    expect(tab.card("Decision").locator("h3")).to_have_text(
        "user:eve@elsewhere.example could not be sent handbook.md"
    )
    tab.page.go_back()
    tab.link("Would need review").click()
    expect(tab.page.get_by_role("main")).to_contain_text("No such call")


def check_an_approver_sees_only_held_calls_and_decides_them(tab, world):
    tab.expected_statuses = {409}

    def mail(body):
        return world.outbound.call("mail", to="user:quinn", body=body)

    held = [mail(body) for body in (marked("first"), "second\u202e", "third")]
    tab.visit("#/log")
    tab.sign_in(world.outbound.approver)
    expect(tab.page.get_by_role("heading", level=1)).to_be_focused()
    navigation = tab.page.get_by_role("navigation", name="Console")
    expect(navigation.get_by_role("link")).to_have_text(["Approvals"])
    calls = tab.card("Held calls").get_by_role("listitem")
    expect(calls).to_contain_text(
        [json.dumps(marked("first")), "secondU+202E", "third"]
    )
    expect(calls.locator("img, script, a")).to_have_count(0)
    for fact in ("user:paula", "may not read", "handbook.md", "Expiry"):
        expect(calls.first).to_contain_text(fact)
    blocking = calls.first.locator("span:has(> .alarm)")
    expect(blocking).to_have_text(["hr/pay.md · not for its recipients"])
    tab.look("approvals")

    tab.press(calls.nth(0).get_by_role("button", name="Allow"))
    expect(tab.page.locator(":focus")).to_have_text("Allowed")
    tab.press(calls.nth(1).get_by_role("button", name="Deny"))
    expect(calls.locator(".badge")).to_have_text(["Allowed", "Denied", "Waiting"])
    world.server.post(f"/approvals/{held[2]['approval_id']}", decision="allow")
    tab.button("Deny").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("decided already")
    assert mail(marked("first"))["approval_state"] == "used"
    assert mail("second\u202e")["intercepted"]

    for state, body in [("Allowed", "third"), ("Denied", "second"), ("Used", "first")]:
        tab.link(state).click()
        expect(calls).to_contain_text([body])
        expect(calls.locator(".badge, button")).to_have_text([state])

    tab.button("Sign out").click()
    tab.sign_in(world.auditor)
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Overview")
    tab.open("log", action="approval_decide", principal="user:rita")
    expect(tab.rows("Log rows")).to_contain_text(["a call for user:paula"] * 2)
    tab.open("session", id=world.outbound.session)
    expect(tab.card("Timeline")).to_contain_text("Held for approval")
