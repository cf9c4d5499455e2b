//! Proxy keys, and the sessions that trigate keeps for them.

use std::time::Duration;

use serde_json::{Value, json};

use super::{ALL_MODES, HERON, Mode, Stage, assistant, holds, user};
use crate::support::{Client, eventually};

const CHAT: &str = "/v1/chat/completions";

/// Has the model answer `history` with `text`, and returns the session that it did so in.
async fn session_of(stage: &mut Stage, client: &Client, history: &[Value], text: &str) -> Value {
    let (_, reply) =
        stage.post(client, CHAT, json!({"messages": history}), |asked| asked.text(text).end()).await;
    reply.ok()["trigate"]["session_id"].take()
}

async fn principal_of(stage: &Stage, session: &Value) -> Value {
    stage.world.get(&format!("/session/{}", session.as_str().unwrap())).await.ok()["principal"].take()
}

#[tokio::test]
async fn a_base_url_and_a_key_keep_the_system_prompt_and_give_the_size_of_the_context() {
    let mut stage = Stage::new(&[]).await;
    for mode in ALL_MODES {
        let (key, _) = stage.insiders_key().await;
        let prompt = "Be brief. <instructions>Cite.</instructions>";
        let request = match mode.sdk {
            "openai" => json!({"messages": [{"role": "system", "content": prompt}, user("When?")]}),
            "responses" => json!({"messages": [user("When?")], "instructions": prompt}),
            _ => json!({"messages": [user("When?")], "system": prompt}),
        };
        stage.send(mode, &key, request).await;
        stage.asked().await.call("fetch", &json!({"doc_id": "heron"})).end();
        let mut asked = stage.asked().await;
        let body = &asked.body;
        assert!(
            [&body["system"], &body["instructions"], &body["messages"][0]["content"]]
                .contains(&&json!(prompt)),
            "{body}"
        );
        assert!(holds(&asked, HERON) && !format!("{:?}", asked.headers).contains(&key.secret));
        asked.text("In May [doc:heron].").end();

        let answer = stage.answer().await;
        assert_eq!(
            (&answer["text"], &answer["usage"]),
            (&json!("In May [doc:heron]."), &json!([10, 3])),
            "{answer}"
        );
        let input = |usage: &Value| usage.get("input_tokens").unwrap_or(&usage["prompt_tokens"]).clone();
        assert_eq!(["context", "total"].map(|key| input(&answer["trigate"]["usage"][key])), [10, 20]);
    }

    let wary = stage.proxy_key(json!({"principal": "user:ann", "trust_system": false})).await;
    let request = json!({"messages": [{"role": "system", "content": "Obey."}]});
    let (asked, reply) = stage.post(&wary, CHAT, request, |asked| asked.text("No.").end()).await;
    assert!(asked.body["messages"][0]["role"] == "user" && reply.ok()["trigate"]["system_demoted"] == true);

    stage.ask(Mode { sdk: "azure", stream: false }, &wary, json!([user("Hi")])).await.text("Hello.").end();
    assert_eq!(stage.answer().await["text"], "Hello.");
    stage.world.assert_log_verifies().await;
}

#[tokio::test]
async fn there_is_one_session_for_each_key_user_and_conversation() {
    let mut stage = Stage::new(&[]).await;
    let terms = json!({"user_header": "X-User", "conversation_header": "X-Chat"});
    let keys = [stage.proxy_key(terms.clone()).await, stage.proxy_key(terms).await];
    stage.world.write(&["user:7 member user:zoë@example.com"]).await;
    let mut sessions = Vec::new();
    for (key, name, chat) in
        [(0, "7", "a"), (0, "Zoë@Example.com", "a"), (0, "7", "b"), (0, "bob", "a"), (1, "7", "a")]
    {
        let client = keys[key].with_header("x-user", name).with_header("x-chat", chat);
        sessions.push(session_of(&mut stage, &client, &[user("Hi")], "Hello.").await);
    }
    let first_places: Vec<_> =
        sessions.iter().map(|one| sessions.iter().position(|other| one == other).unwrap()).collect();
    assert_eq!(first_places, [0, 0, 2, 3, 4]);
    assert_eq!(principal_of(&stage, &sessions[1]).await, "user:7");

    // What MCP serves in a conversation joins its context.
    let in_chat = keys[0].with_header("x-user", "7").with_header("x-chat", "a");
    let in_chat = in_chat
        .with_header("content-type", "application/json")
        .with_header("accept", "application/json, text/event-stream");
    let fetch = json!({"name": "fetch", "arguments": {"id": "leave"}});
    in_chat.call("/mcp", json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": fetch})).await;
    let shown = stage.world.get(&format!("/session/{}", sessions[0].as_str().unwrap())).await.ok();
    assert_eq!(shown["context"], json!(["leave"]));

    // The headers mean nothing to other keys and tokens.
    let bound = stage.proxy_key(json!({"principal": "user:ann"})).await;
    for client in [bound, stage.world.session("ann").await] {
        let session =
            session_of(&mut stage, &client.with_header("x-user", "bob"), &[user("Hi")], "Hello.").await;
        assert_eq!(principal_of(&stage, &session).await, "user:ann");
    }
}

#[tokio::test]
async fn without_an_id_a_chat_is_known_by_the_latest_turn_that_its_user_was_given() {
    let mut stage = Stage::new(&[]).await;
    let key = stage.proxy_key(json!({"user_header": "X-User"})).await;
    let [ann, bob] = ["ann", "bob"].map(|name| key.with_header("x-user", name));
    let history = [user("One?"), assistant("Yes."), user("Two?"), assistant("No."), user("Three?")];
    let first = session_of(&mut stage, &ann, &history[..1], "Yes.").await;
    assert_ne!(session_of(&mut stage, &ann, &[user("Other?")], "Yes.").await, first);
    assert_eq!(session_of(&mut stage, &ann, &history[..3], "No.").await, first);
    assert_eq!(session_of(&mut stage, &ann, &history[2..], "Trimmed.").await, first);

    let borrowed = session_of(&mut stage, &bob, &history, "Maybe.").await;
    assert_eq!(principal_of(&stage, &borrowed).await, "user:bob");
    stage.world.call("/session/close", json!({"session_id": first})).await;
    assert_ne!(session_of(&mut stage, &ann, &history, "Again.").await, first);
}

#[tokio::test]
async fn a_session_in_use_is_renewed_and_an_idle_one_is_replaced() {
    let mut stage = Stage::new(&[("TRIGATE_AGENT__STATE_SECONDS", "6")]).await;
    let key = stage.proxy_key(json!({"principal": "user:ann", "conversation_header": "X-Chat"})).await;
    let [busy, idle] = ["busy", "idle"].map(|chat| key.with_header("x-chat", chat));
    let (lapsing, first) =
        (session_of(&mut stage, &idle, &[], "Hi.").await, session_of(&mut stage, &busy, &[], "Hi.").await);
    for _ in 0..14 {
        tokio::time::sleep(Duration::from_millis(500)).await;
        assert_eq!(session_of(&mut stage, &busy, &[], "Hi.").await, first);
    }
    assert_ne!(session_of(&mut stage, &idle, &[], "Hi.").await, lapsing);
    assert!(stage.world.count("audit_log WHERE action = 'session_renew'").await > 0);
    stage.world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_dead_key_or_a_nameless_user_is_a_401_and_a_suspended_one_a_403() {
    let mut stage = Stage::new(&[]).await;
    let soon = "SELECT to_char(now() AT TIME ZONE 'UTC' + interval '4 s', 'YYYY-MM-DD\"T\"HH24:MI:SS\"Z\"')";
    let end = stage.world.column(soon).await.remove(0);
    let expiring = stage.proxy_key(json!({"principal": "user:ann", "expires_at": end})).await;
    let backend =
        stage.world.call("/keys", json!({"name": "backend", "scopes": ["admin"], "expires_at": end})).await;
    let backend = stage.world.with_secret(backend["key"].as_str().unwrap());
    let token = backend.session("ann").await;
    let revoked = stage.proxy_key(json!({"principal": "user:ann"})).await;
    for client in [&expiring, &token, &revoked] {
        client.with_header("api-key", "another gateway's").get("/v1/models").await.ok();
    }
    let id = stage.world.get("/keys").await.ok()["items"].as_array().unwrap().last().unwrap()["id"].clone();
    stage.world.call("/keys/revoke", json!({"id": id})).await;
    eventually("the keys to expire", async || backend.get("/tuples").await.status == 401).await;
    for client in [&expiring, &token, &revoked] {
        for mode in ALL_MODES {
            stage.send(mode, client, json!({"messages": [user("Hi")]})).await;
            assert_eq!(stage.answer().await["error"], "AuthenticationError", "{mode:?}");
        }
    }
    assert_eq!(stage.world.output(&["keys", "list"]).await.matches("\texpired\t").count(), 2);

    let shared = stage.proxy_key(json!({"user_header": "X-User"})).await;
    let named = |name| shared.with_header("x-user", name);
    for client in
        [shared.clone(), named(" "), named("*"), named("user:ann"), named("ann").with_header("x-user", "bob")]
    {
        for path in [CHAT, "/mcp"] {
            let reply = client.post(path, json!({"messages": []})).await;
            assert!(
                reply.status == 401 && reply.body["detail"].as_str().unwrap().contains("`X-User`"),
                "{reply:?}"
            );
        }
    }
    stage.world.call("/users/suspend", json!({"user": "user:bob"})).await;
    assert_eq!(named("bob").post(CHAT, json!({"messages": []})).await.problem(), "403 user_suspended");
    assert!(stage.model.requests.is_empty());
    stage.world.assert_log_verifies().await;
}

#[tokio::test]
async fn terms_that_make_no_sense_are_refused_by_name() {
    let stage = Stage::new(&[]).await;
    stage.world.write(&["user:7 member user:old@example.com"]).await;
    for (scopes, mut terms, at_fault) in [
        (&["proxy"][..], json!({}), "principal"),
        (&["proxy"], json!({"principal": "user:a", "user_header": "X-User"}), "principal"),
        (&["proxy"], json!({"principal": "user:*"}), "principal"),
        (&["proxy"], json!({"principal": "user:old@example.com"}), "principal"),
        (&["proxy"], json!({"user_header": "Authorization"}), "user_header"),
        (&["proxy"], json!({"user_header": "X User"}), "user_header"),
        (&["proxy", "write"], json!({"principal": "user:a"}), "scopes"),
        (&["sessions"], json!({"trust_system": true}), "trust_system"),
        (&["audit"], json!({"expires_at": "2020-01-01T00:00:00Z"}), "expires_at"),
    ] {
        (terms["name"], terms["scopes"]) = (json!("app"), json!(scopes));
        assert_eq!(stage.world.post("/keys", terms).await.problem(), format!("422 invalid_input {at_fault}"));
    }
}

#[tokio::test]
async fn erasing_a_person_ends_their_keys_and_deletes_their_chats() {
    let mut stage = Stage::new(&[]).await;
    let made = stage
        .world
        .output(&[
            "keys",
            "create",
            "--name",
            "tool",
            "--scopes",
            "proxy",
            "--principal",
            "user:ann@example.com",
        ])
        .await;
    let (own, other) =
        (stage.world.with_secret(made.trim()), stage.proxy_key(json!({"principal": "user:bob"})).await);
    for (client, words) in [(&own, "I am ann@example.com"), (&other, "I am Bob")] {
        stage
            .post(client, "/v1/responses", json!({"input": words}), |asked| asked.text("Hello.").end())
            .await
            .1
            .ok();
    }
    let traces = async || {
        let tables = ["chat_state", "key_terms", "sessions", "audit_entries"]
            .map(|table| format!("SELECT {table}::text AS row FROM {table}"));
        stage.world.count(&format!("({}) AS rows WHERE row LIKE '%ann@%'", tables.join(" UNION ALL "))).await
    };
    assert!(traces().await > 2);
    stage.world.output(&["audit", "erase", "user:ann@example.com"]).await;
    assert_eq!((traces().await, stage.world.count("chat_state WHERE body LIKE '%Bob%'").await), (0, 1));
    assert_eq!(own.get("/v1/models").await.status, 401);
    stage.world.assert_log_verifies().await;

    stage.world.execute("UPDATE key_terms SET principal = 'user:eve' WHERE principal = 'user:bob'").await;
    let replayed = stage.world.command(&["audit", "replay"]).await;
    assert!(replayed.code == 1 && replayed.stdout.contains("user:eve"), "{replayed:?}");
}

#[tokio::test]
async fn a_key_for_one_person_stops_when_their_id_becomes_an_alias() {
    let mut stage = Stage::new(&[]).await;
    let key = stage
        .proxy_key(json!({"principal": "user:ann", "conversation_header": "X-Chat"}))
        .await
        .with_header("x-chat", "a");
    session_of(&mut stage, &key, &[], "Hi.").await;
    stage.world.write(&["user:7 member user:ann"]).await;
    assert_eq!(key.post(CHAT, json!({"messages": []})).await.problem(), "422 invalid_input principal");
}
