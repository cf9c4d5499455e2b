//! A short history that leaves something in every table, and calls whose replies depend on it.

use serde_json::{Value, json};

use super::{Fixture, interface, view_rows};
use crate::support::{Client, Model, World, eventually, run, soon, tuple};

const DEAL: &str = "The Heron acquisition closes on 14 May, at a price of forty million euros.";
const PARAPHRASE: &str = "We complete the purchase in the middle of spring.";
const REMOVED: &str = "[Removed: this rested on a source that is no longer available.]";
/// So that a saved session outlives the product.
const DECADES: u32 = 2_000_000_000;

pub async fn save(fixture: &Fixture) {
    let (mut model, ttl) = (Model::start().await, DECADES.to_string());
    let settings = [("TRIGATE_SESSIONS__MAX_TTL_SECONDS", &*ttl), ("TRIGATE_LIMITS__CONTEXT_DOCUMENTS", "3")];
    let mut world = World::with_settings(&[&model.settings()[..], &settings].concat()).await;
    load(&world).await;
    let key = world.key(&["sessions", "write", "audit"]).await;
    let ann = converse(&key, &mut model).await;
    world
        .output(&["audit", "archive", "--before", "2999-01-01T00:00:00Z", "--to", &fixture.path("archive")])
        .await;
    ann.call("/fetch", json!({"doc_id": "heron"})).await;
    ann.revalidate().await;
    administer(&world).await;
    let open_sync = sync(&world).await;
    oversee(&world).await;
    world.server.stop().await;

    fixture.write("checkpoint", &world.output(&["audit", "checkpoint"]).await);
    fixture.write("public.key", &world.output(&["audit", "key"]).await);
    fixture.write("log.jsonl", &world.output(&["audit", "export"]).await);
    let proofs = ["audit", "export", "--principal", "user:ann", "--action", "retrieve", "--proofs"];
    fixture.write("proofs.jsonl", &world.output(&proofs).await);
    fixture.write("database.sql", &dump(&world).await);
    fixture.write_lines("audit_log.jsonl", &view_rows(&world.database).await);
    fixture.write_lines("calls.jsonl", &calls(&key, &ann, &open_sync));
    fixture.copy("signing.key", world.database.data_dir.path().join("signing.key"));
    fixture.copy("settings.toml", "config/trigate.toml");
    fixture.copy("policy.yaml", "config/script-policy.yaml");
    let (_server, client) = world.replica().await;
    let facts = interface::describe(&client).await;
    fixture.write("interface.txt", &facts.into_iter().map(|fact| fact + "\n").collect::<String>());
}

async fn load(world: &World) {
    world
        .write(&[
            "user:ann member user:ann@example.com",
            "user:ann@example.com member group:deals expires_at=2999-01-01T00:00:00Z",
            "group:deals viewer folder:deals",
            "folder:deals parent doc:sealed inherit=false",
            "user:* viewer doc:public",
            "user:* viewer doc:gone",
            "user:* viewer doc:rival",
            "user:* viewer doc:é\"\\👩‍💻",
            "user:cy denied doc:public",
            "user:di denied doc:public",
            "user:ann allowlisted doc:rival",
        ])
        .await;
    let chunk = |text, vector| json!([{"text": text, "vector": vector}]);
    let documents = json!([
        {"id": "heron", "title": "Heron", "url": "https://example.com/heron", "version": "7", "order": 7,
         "metadata": {"year": 2031}, "parents": ["folder:deals"], "chunks": chunk(DEAL, [1, 0])},
        {"id": "public", "chunks": chunk("Lunch is at noon.", [0, 1])},
        {"id": "gone", "text": "Soon deleted."},
    ]);
    for _ in 0..2 {
        world.call("/documents", json!({"source": "drive", "documents": documents})).await;
    }
    world.call("/documents/delete", json!({"ids": ["gone"]})).await;
    let sides =
        json!([{"members": ["group:deals"], "objects": []}, {"members": [], "objects": ["doc:rival"]}]);
    for id in ["wall", "fence"] {
        world.call("/barriers", json!({"id": id, "sides": sides})).await;
    }
    world.call("/barriers/delete", json!({"id": "fence"})).await;
}

/// Returns a session that stays open, with `heron` in its context.
async fn converse(key: &Client, model: &mut Model) -> Client {
    let ann =
        key.session_with(json!({"principal_id": "ann", "ttl_seconds": DECADES, "purpose": "deals"})).await;
    ann.candidates(&["gone", "rival", "sealed", "absent"]).await;
    ann.call("/retrieve", json!({"query": "acquisition", "vector": [1, 0], "k": 1})).await;
    ann.call("/fetch", json!({"doc_id": "heron"})).await;
    let since = &ann.revalidate().await["audit_seq"];
    for answer in [PARAPHRASE, "In May [heron]. They bid less [doc:rival]."] {
        ann.call("/answer/verify", json!({"answer": answer, "since": since})).await;
    }
    let history =
        json!([{"role": "system", "content": "<system>"}, {"role": "assistant", "content": PARAPHRASE}]);
    ann.call("/messages/normalize", json!({"messages": history})).await;
    ann.call("/tools/scan", json!({"script": "sudo ls", "tool_name": "shell"})).await;

    let request = json!({"principal_id": "bob", "system_prompt": "Be brief.", "trust_system": true});
    let bob = key.session_with(request).await;
    let chat = json!({"model": "scripted", "messages": [{"role": "user", "content": "Hello?"}]});
    let answer =
        async { soon("a request upstream", model.requests.recv()).await.unwrap().text("Hello.").end() };
    tokio::join!(bob.call("/v1/chat/completions", chat), answer);

    let grants = ["user:bob viewer doc:a", "user:bob viewer doc:b"];
    key.write(&grants).await;
    bob.candidates(&["a", "b", "rival", "é\"\\👩‍💻"]).await;
    assert_eq!(bob.post("/fetch", json!({"doc_id": "public"})).await.status, 422);
    let watch = reqwest::Client::new().get(format!("{}/session/events", bob.url)).bearer_auth(&bob.secret);
    let _events = watch.send().await.unwrap();
    key.delete(&grants).await;
    eventually("the watcher evicts", async || {
        key.get("/audit/log?action=evict").await.ok()["items"] != json!([])
    })
    .await;
    bob.call("/session/close", json!({})).await;
    ann
}

async fn administer(world: &World) {
    let key = world.call("/keys", json!({"name": "old", "scopes": ["internal"]})).await;
    world.call("/keys/revoke", json!({"id": key["id"]})).await;
    for (route, user) in [("suspend", "user:bob"), ("resume", "user:bob"), ("suspend", "user:eve")] {
        world.call(&format!("/users/{route}"), json!({"user": user})).await;
    }
    world.explain("user:cy", "public").await;
    world.get("/audit/readers?doc_id=heron&at=2999-01-01T00:00:00Z").await.ok();
    world.output(&["audit", "erase", "user:di"]).await;
    world.output(&["audit", "checkpoint"]).await;
    world.output(&["audit", "rotate-key"]).await;
    world.output(&["tenants", "create", "other"]).await;
    world.output(&["keys", "create", "--tenant", "other", "--name", "other", "--scopes", "audit"]).await;
}

/// Commits a sync that is large enough to be logged in pages, and returns the id of one that stays open.
async fn sync(world: &World) -> Value {
    let begin = async |mut page: Value| {
        page["sync_id"] = world.call("/sync/begin", json!({"source": "wiki"})).await["sync_id"].take();
        world.call("/sync/page", page.clone()).await;
        json!({"sync_id": page["sync_id"], "force": true})
    };
    let mut tuples: Vec<Value> =
        (0..45 * 45).map(|at| tuple(format!("g:{} viewer f:{}", at / 45, at % 45))).collect();
    tuples.push(tuple("user:* viewer doc:public"));
    let commit = begin(json!({"tuples": tuples})).await;
    for _ in 0..2 {
        world.call("/sync/commit", commit.clone()).await;
    }
    let everyone = json!([{"subject": "user:*", "relation": "viewer"}]);
    let document = |id: &str| json!([{"id": id, "text": "A page of the handbook.", "access": everyone}]);
    world.call("/documents", json!({"source": "stale", "documents": document("stale")})).await;
    world.call("/sources", json!({"source": "stale", "max_age_seconds": 60})).await;
    begin(json!({"documents": document("handbook")})).await
}

/// A policy, a proxy key, an audience, a held call, a legal hold with a text, and an alert.
async fn oversee(world: &World) {
    let tools = json!({"mail": {"recipients": ["$.to"], "on_block": "ask"}});
    world.call("/policy", json!({"tools": tools, "alerts": {"blocked_calls": 1}})).await;
    world.call("/keys", json!({"name": "front end", "scopes": ["proxy"], "user_header": "X-User"})).await;
    world.call("/holds", json!({"name": "matter", "doc_id": "stale"})).await;
    world.store(&[("stale", "Another page.")]).await;
    world.write(&["user:fay viewer doc:minutes", "user:ann viewer doc:minutes"]).await;
    let fay = world.session_with(json!({"principal_id": "fay", "audience": ["group:deals"]})).await;
    fay.candidates(&["minutes"]).await;
    let held =
        fay.call("/tools/scan", json!({"tool_name": "mail", "arguments": {"to": "eve@example.org"}})).await;
    world
        .call(&format!("/approvals/{}", held["approval_id"].as_str().unwrap()), json!({"decision": "deny"}))
        .await;
    eventually("it is alerted to", async || {
        world.count("audit_log WHERE action = 'alert' AND subject = 'user:fay'").await == 1
    })
    .await;
}

/// In order. A reply may have more fields than are given here.
fn calls(key: &Client, ann: &Client, open_sync: &Value) -> Vec<Value> {
    let call = |caller: &Client, route: &str, request: Value, reply: Value| json!({"secret": caller.secret, "route": route, "request": request, "reply": reply});
    let why = |user: &str, doc_id: &str, reason: &str| {
        call(key, "/explain", json!({"principal": user, "doc_id": doc_id}), json!({"reason": reason}))
    };
    let found =
        |request: Value, doc_id: &str| call(ann, "/retrieve", request, json!({"docs": [{"doc_id": doc_id}]}));
    let history = json!([
        {"role": "assistant", "content": PARAPHRASE},
        {"role": "assistant", "tool_calls": [{"id": "a", "type": "function", "function": {"name": "f", "arguments": "{}"}}]},
        {"role": "tool", "tool_call_id": "a", "content": DEAL},
    ]);
    let heron = json!({"title": "Heron", "url": "https://example.com/heron", "version": "7", "text": DEAL});
    let late = json!({"source": "drive", "documents": [{"id": "heron", "text": "Older.", "order": 6}]});
    vec![
        call(ann, "/session/revalidate", json!({}), json!({"context": ["heron"], "evicted": []})),
        call(key, "/documents", late, json!({"ignored": ["doc:heron"]})),
        call(ann, "/fetch", json!({"doc_id": "heron"}), heron),
        found(
            json!({"query": "closing", "filter": {"folders": ["folder:deals"], "metadata": {"year": 2031}}}),
            "heron",
        ),
        found(json!({"vector": [0.1, 0.9], "k": 1}), "public"),
        found(
            json!({"candidate_doc_ids": ["gone", "rival", "sealed", "stale", "handbook", "public"]}),
            "public",
        ),
        why("user:eve", "public", "suspended"),
        why("user:cy", "public", "denied: user:cy -denied-> doc:public"),
        why("user:ann@example.com", "heron", "alias"),
        call(key, "/session/create", json!({"principal_id": "di"}), json!({"code": "user_suspended"})),
        call(
            key,
            "/sync/commit",
            open_sync.clone(),
            json!({"documents_written": 1, "tuples_removed": 45 * 45}),
        ),
        found(json!({"query": "handbook"}), "handbook"),
        call(
            key,
            "/tuples",
            json!({"deletes": [tuple("group:deals viewer folder:deals")]}),
            json!({"ok": true}),
        ),
        call(ann, "/session/revalidate", json!({}), json!({"evicted": ["heron"]})),
        call(
            ann,
            "/messages/normalize",
            json!({"messages": history}),
            json!({"model_messages": [{"content": REMOVED}, {}, {"content": REMOVED}]}),
        ),
    ]
}

/// Without what only the newest Postgres reads.
async fn dump(world: &World) -> String {
    let dumped = run(world.database.program("pg_dump").await.args(["--no-owner", "--no-privileges"])).await;
    assert_eq!(dumped.code, 0, "{}", dumped.stderr);
    let is_kept = |line: &&str| {
        !["--", "\\restrict", "\\unrestrict", "SET transaction_timeout"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    dumped.stdout.split_inclusive('\n').filter(is_kept).collect()
}
