"""Fills an empty server, through REST, with something for each view of the console to show."""

import json
import time
import urllib.error
import urllib.request
from functools import cached_property

MARKUP = """<img src=x onerror=alert(1)>"'</td><script>alert(2)</script>&amp;#?"""
# More than one page of the console holds.
MEMOS = [f"memos/{number:02}.md" for number in range(60)]
ANSWER = "The Heron merger closes in March, once both boards have agreed the price."


def marked(name):
    return name + MARKUP


class Server:
    def __init__(self, url, admin_key):
        self.url = url.rstrip("/")
        self.admin_key = admin_key
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(self, path, **body):
        return json.loads(self.send(path, json.dumps(body).encode()))

    def get(self, path):
        return json.loads(self.send(path))

    def status(self, path, key):
        try:
            Server(self.url, key).send(path)
        except RuntimeError as refusal:
            return refusal.__context__.code
        return 200

    def send(self, path, body=None, method=None):
        headers = {
            "Authorization": f"Bearer {self.admin_key}",
            "Content-Type": "application/json",
        }
        request = urllib.request.Request(self.url + path, body, headers, method=method)
        try:
            with self.opener.open(request, timeout=30) as response:
                return response.read()
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"{path}: {error.read().decode()}") from None

    def key(self, scope, **terms):
        return self.post("/keys", name=f"console {scope}", scopes=[scope], **terms)

    def change(self, kind, *tuples):
        parts = ("subject", "relation", "object")
        self.post("/tuples", **{kind: [dict(zip(parts, each)) for each in tuples]})

    def sync(self, source, *documents):
        sync_id = self.post("/sync/begin", source=source)["sync_id"]
        self.post("/sync/page", sync_id=sync_id, documents=documents)
        self.post("/sync/commit", sync_id=sync_id)

    def wall(self, barrier, one, other):
        """Each side is a member and an object."""
        sides = [{"members": [who], "objects": [what]} for who, what in (one, other)]
        self.post("/barriers", id=barrier, sides=sides)

    def open_session(self, user, purpose, **terms):
        """Returns its id, and a function that posts within it."""
        reply = self.post(
            "/session/create", principal_id=user, purpose=purpose, **terms
        )
        session_id = reply["session_id"]

        def post(path, **body):
            return self.post(path, session_id=session_id, **body)

        return session_id, post


class Provider(Server):
    """oidc-provider-mock."""

    def give_roles(self, user, roles):
        self.send(f"/users/{user}", json.dumps({"roles": roles}).encode(), "PUT")


class World:
    """The gates allow 65 times and deny 4 times, and 3 scripts are blocked."""

    def __init__(self, server, provider, owner):
        self.server = server
        self.provider = Provider(provider, "")
        self.owner = Server(owner, "")
        self.auditor = server.key("audit")["key"]
        write_documents(server)
        write_permissions(server)
        self.before_revocation = next_second(server)
        self.revoked_session = play_revocation(server)
        self.long_session = play_long_session(server)
        self.marked_session = play_markup(server)

    @cached_property
    def outbound(self):
        """Played on first use, so the checks that need it come after those that count."""
        return Outbound(self.server)

    def play_stream(self):
        """Tom reads the handbook, and gets an answer in several parts."""
        session = self.server.post("/session/create", principal_id="tom")
        tom = Server(self.server.url, session["token"])
        tom.post("/fetch", doc_id="handbook.md")
        question = {"role": "user", "content": "How long is it?"}
        chat = {"model": "scripted", "stream": True, "messages": [question]}
        tom.send("/v1/chat/completions", json.dumps(chat).encode())
        return session["session_id"]

    def raise_alerts(self):
        self.server.post("/policy", alerts={"denials": 3})
        for _ in range(300):
            if self.server.get("/audit/log?action=alert")["items"]:
                return
            time.sleep(0.2)

    def damage_entry(self, seq):
        self.owner.send(f"/{seq}", marked("forged").encode())


class Outbound:
    """Paula reads the pay list, and her agent tries to pass it on. Rita may read it too, and Quinn may not."""

    def __init__(self, server):
        server.change(
            "writes",
            ("user:paula", "viewer", "doc:hr/pay.md"),
            ("user:rita", "viewer", "doc:hr/pay.md"),
            ("user:paula", "member", "group:team"),
            ("user:quinn", "member", "group:team"),
        )
        tools = {
            "mail": {"recipients": ["$.to"], "on_block": "ask"},
            "post": {"recipients": ["$.to"], "on_block": "log"},
            "browse": {"urls": ["$.url"], "on_block": "log"},
            "invite": {"recipients": ["$.to"]},
        }
        server.post("/policy", tools=tools, outbound={"domains": ["example.com"]})
        self.approver = server.key("approve", principal="user:rita")["key"]

        self.channel, post = server.open_session(
            "paula", "Bot", audience=["group:team"]
        )
        post("/retrieve", candidate_doc_ids=["hr/pay.md"])

        self.session, self.post = server.open_session("paula", "Mail")
        self.post("/retrieve", candidate_doc_ids=["hr/pay.md", "handbook.md"])
        self.post("/answer/verify", answer="Hello.", audience=["group:team"])
        self.post("/answer/verify", answer="![](https://elsewhere.example/a.png)")
        self.call("post", to="eve@elsewhere.example", bcc="eve@elsewhere.example")
        self.call("post", to="user:rita")
        self.call("browse", url="https://elsewhere.example/")
        self.call("invite", to="group:team")
        self.call(marked("unruled"), url="https://elsewhere.example/")

    def call(self, tool, **arguments):
        return self.post("/tools/scan", tool_name=tool, arguments=arguments)


def next_second(server):
    """Waits for one to begin, since the console's fields hold no fractions. Returns it as they do."""
    time.sleep(1)
    return server.get("/audit/overview")["now"][:19].removesuffix(":00")


def document(doc_id, *parents, **more):
    return {"id": doc_id, "text": f"The text of {doc_id}.", "parents": parents, **more}


def write_documents(server):
    server.sync(
        "drive",
        document("deals/heron.md", "folder:deals", version="v7"),
        document("deals/board.md", "folder:deals"),
        document("deals/seller.md", "folder:deals", "matter:sell"),
    )
    server.post("/sources", source="drive", max_age_seconds=86_400)
    server.sync("handbook", document("handbook.md", "folder:public"))
    # A source with an age limit is stale until its first sync.
    server.post("/sources", source="wiki", max_age_seconds=3600)
    wiki = [document("wiki/oncall.md", "folder:public")]
    server.post("/documents", source="wiki", documents=wiki)
    memos = [
        document(doc_id, "folder:public") for doc_id in [*MEMOS, "old.md", "tidied.md"]
    ]
    server.post("/documents", documents=[*memos, document("hr/pay.md")])
    server.post("/documents/delete", ids=["old.md"])
    server.post("/documents/delete", ids=["tidied.md"], retire=True)


def write_permissions(server):
    lawyers = ["user:alice", "user:bob", "user:carol", "user:dave", "user:erin"]
    server.change(
        "writes",
        *[(user, "member", "group:legal") for user in lawyers],
        ("group:legal", "viewer", "folder:deals"),
        ("user:*", "viewer", "folder:public"),
        ("user:bob", "denied", "folder:deals"),
        ("user:carol", "allowlisted", "doc:deals/board.md"),
        ("user:alice", "member", "user:alice@example.com"),
    )
    server.wall("heron", ("group:legal", "matter:buy"), ("group:sales", "matter:sell"))
    server.post("/users/suspend", user="user:dave")


def play_revocation(server):
    """Erin is served a document, gets an answer from it, and then loses it."""
    session_id, post = server.open_session("erin", "Merger summary")
    post("/retrieve", candidate_doc_ids=["deals/heron.md", "hr/pay.md"])
    post("/answer/verify", answer=ANSWER, citations=["deals/heron.md"])
    post("/messages/normalize", messages=[{"role": "assistant", "content": ANSWER}])
    post("/tools/scan", tool_name="shell", language="bash", script="rm -rf /")
    post("/tools/scan", tool_name="nap", language="bash", script="sleep 100000")
    post("/tools/scan", tool_name="sum", language="python", script="print(1 + 1)")
    server.change("deletes", ("user:erin", "member", "group:legal"))
    post("/answer/verify", answer="It closes soon.")
    post("/session/revalidate")
    post("/session/close")
    return session_id


def play_long_session(server):
    session_id, post = server.open_session("carol", "Reading the memos")
    post("/retrieve", candidate_doc_ids=MEMOS)
    return session_id


def play_markup(server):
    """Every string that a caller chooses is markup."""
    user, group = marked("user:u"), marked("group:g")
    readable, walled = marked("readable"), marked("walled")
    server.sync(
        marked("source"),
        document(readable, marked("folder:f"), version=marked("version")),
        document(walled),
    )
    server.change(
        "writes", (user, "member", group), (group, "viewer", marked("folder:f"))
    )
    server.wall(marked("wall"), (group, "matter:x"), ("group:y", f"doc:{walled}"))
    server.post("/keys", name=marked("key"), scopes=["write"])
    session_id, post = server.open_session(marked("u"), marked("purpose"))
    post("/retrieve", candidate_doc_ids=[readable, walled])
    post("/tools/scan", tool_name=marked("tool"), language="bash", script="rm -rf /")
    return session_id
