//! Several upstreams, their credentials, their errors, and the routes that pass through.

use axum::Json;
use axum::http::StatusCode;
use serde_json::json;

use super::{ALL_MODES, HERON, MODES, RESPONSES, Stage, assistant, holds, user};
use crate::support::{Model, soon};

#[tokio::test]
async fn the_models_name_chooses_the_upstream_and_its_credentials() {
    let (mut azure, folder) = (Model::start().await, tempfile::tempdir().unwrap());
    let (file, url) = (folder.path().join("key"), format!("{}?api-version=7", azure.url));
    std::fs::write(&file, "first\n").unwrap();
    let mut stage = Stage::new(&[
        ("TRIGATE_UPSTREAMS__AZURE__PROTOCOL", "openai"),
        ("TRIGATE_UPSTREAMS__AZURE__BASE_URL", &url),
        ("TRIGATE_UPSTREAMS__AZURE__MODELS", "local-*, acme/embed"),
        ("TRIGATE_UPSTREAMS__AZURE__API_KEY_FILE", file.to_str().unwrap()),
        ("TRIGATE_UPSTREAMS__AZURE__KEY_HEADER", "api-key"),
        ("TRIGATE_UPSTREAMS__AZURE__HEADERS__X-TEAM", "blue"),
    ])
    .await;
    let key = stage.proxy_key(json!({"principal": "user:ann"})).await;
    let key = key.with_secret("").with_header("api-key", &key.secret);

    for (path, model, credential) in
        [("/v1/responses", "local-1", "first"), ("/v1/embeddings", "acme/embed", "second")]
    {
        let upstream = async {
            let mut asked = soon("a request", azure.requests.recv()).await.unwrap();
            assert_eq!(
                (&asked.path, &asked.body["model"]),
                (&format!("{path}?api-version=7"), &json!(model))
            );
            assert!(asked.headers["api-key"] == credential && asked.headers["x-team"] == "blue");
            assert!(!asked.headers.contains_key("authorization"));
            asked.respond(Json(json!({"output": [], "data": [{"embedding": [1]}]})));
        };
        let reply = tokio::join!(upstream, key.call(path, json!({"model": model, "input": "Hi"}))).1;
        assert_eq!(reply["data"].is_array(), path == "/v1/embeddings");
        std::fs::write(&file, "second").unwrap();
    }
    let (asked, _) =
        stage.post(&key, "/v1/responses", json!({"model": "other"}), |asked| asked.text("Hi.").end()).await;
    assert!(
        asked.headers["authorization"] == "Bearer the-upstreams-key" && !asked.headers.contains_key("x-team")
    );
    assert_eq!(key.get("/v1/models").await.ok()["data"], json!([{"id": "scripted"}, {"id": "local-1"}]));
    assert_eq!(key.get("/v1/models/acme%2Fembed").await.ok()["id"], "acme/embed");

    std::fs::remove_file(&file).unwrap();
    assert_eq!(key.post("/v1/responses", json!({"model": "local-1"})).await.problem(), "502 upstream_error");
}

#[tokio::test]
async fn a_hidden_round_is_retried_through_gate_3_and_a_first_call_is_left_to_the_client() {
    let mut stage = Stage::new(&[("TRIGATE_AGENT__MAX_RETRIES", "2")]).await;
    let busy = |status| (StatusCode::from_u16(status).unwrap(), [("retry-after-ms", "1")], "{}");
    for mode in ALL_MODES {
        let (key, grant) = stage.insiders_key().await;
        stage.ask_about_heron(mode, &key).await.respond(busy(429));
        let mut again = stage.asked().await;
        stage.world.delete(&[&grant]).await;
        assert!(holds(&again, HERON));
        again.respond(busy(529));
        let mut last = stage.asked().await;
        assert!(!holds(&last, "forty"));
        last.text("I do not know.").end();
        assert_eq!(stage.answer().await["text"], "I do not know.");

        let (key, _) = stage.insiders_key().await;
        stage.ask_about_heron(mode, &key).await.respond(busy(500));
        for _ in 0..2 {
            stage.asked().await.respond(busy(503));
        }
        assert_eq!(stage.answer().await["status"], 503);
        stage.ask(mode, &key, json!([user("Hi")])).await.respond(busy(429));
        assert_eq!(stage.answer().await["status"], 429);
    }
}

#[tokio::test]
async fn a_request_that_keeps_trickling_ends_at_its_deadline() {
    let mut stage = Stage::new(&[("TRIGATE_AGENT__DEADLINE_SECONDS", "2")]).await;
    let (key, _) = stage.insiders_key().await;
    let mut asked = stage.ask(RESPONSES[1], &key, json!([user("Count.")])).await;
    let trickle = async {
        loop {
            asked.text("One more. ");
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    };
    let failed = tokio::select! { failed = stage.answer() => failed, never = trickle => never };
    assert!(failed["body"].to_string().contains("agent.deadline_seconds"), "{failed}");
}

#[tokio::test]
async fn an_error_keeps_what_clients_recover_by_and_quotes_no_document() {
    let mut stage = Stage::new(&[]).await;
    let (session, _) = stage.insider().await;
    session.candidates(&["heron"]).await;
    let too_long = "prompt is too long: 210000 tokens > 200000 maximum";
    for (path, status, said, expected) in [
        (
            "/v1/messages",
            400,
            json!({"type": "invalid_request_error", "message": format!("{too_long}, near {HERON}")}),
            json!(["invalid_request_error", too_long]),
        ),
        (
            "/v1/responses",
            400,
            json!({"code": "context_length_exceeded", "message": HERON}),
            json!(["context_length_exceeded", null]),
        ),
        (
            "/v1/messages",
            403,
            json!({"type": "permission_error", "message": "The key sk-1 may not."}),
            json!(["permission_error", null]),
        ),
        (
            "/v1/chat/completions",
            429,
            json!({"code": 429, "status": "RESOURCE_EXHAUSTED", "message": HERON}),
            json!(["RESOURCE_EXHAUSTED", null]),
        ),
    ] {
        let body = if status == 429 { json!([{"error": said}]) } else { json!({"error": said}) };
        let headers = [("retry-after-ms", "1500"), ("x-should-retry", "false"), ("set-cookie", "a")];
        let refusal = (StatusCode::from_u16(status).unwrap(), headers, Json(body));
        let (_, reply) =
            stage.post(&session, path, json!({"messages": []}), |asked| asked.respond(refusal)).await;
        let error = &reply.body["error"];
        assert!(
            reply.status == status && [&error["type"], &error["code"]].contains(&&expected[0]),
            "{reply:?}"
        );
        assert_eq!(
            error["message"],
            expected[1].as_str().unwrap_or("the model's server refused the request")
        );
        assert!(reply.headers["retry-after-ms"] == "1500" && reply.headers["x-should-retry"] == "false");
        assert!(!reply.headers.contains_key("set-cookie"));
    }

    // Codex compacts on this event, and takes a 400 for its own fault.
    let failed = json!({"type": "response.failed", "response": {"error": {"code": "context_length_exceeded", "message": HERON}}});
    let (_, reply) =
        stage.post(&session, "/v1/responses", json!({"stream": true}), |asked| asked.event(&failed)).await;
    let events = reply.ok().to_string();
    assert!(
        events.contains("event: response.failed")
            && events.contains("context_length_exceeded")
            && !events.contains("forty")
    );
}

#[tokio::test]
async fn tokens_are_counted_on_the_prompt_that_the_model_would_get() {
    let mut stage = Stage::new(&[]).await;
    let (key, grant) = stage.insiders_key().await;
    stage.ask_about_heron(MODES[1], &key).await.text("In the middle of May, for 40 million.").end();
    stage.answer().await;
    stage.world.delete(&[&grant]).await;
    let history = json!([user("When do we close?"), assistant("In the middle of May, for 40 million.")]);
    let count = |asked: &mut crate::support::Asked| asked.respond(Json(json!({"input_tokens": 12})));
    let (asked, reply) =
        stage.post(&key, "/v1/messages/count_tokens", json!({"messages": history}), count).await;
    assert!(
        asked.path == "/v1/messages/count_tokens" && holds(&asked, "retrieve") && !holds(&asked, "May"),
        "{}",
        asked.body
    );
    assert_eq!(reply.ok(), json!({"input_tokens": 12}));
}

#[tokio::test]
async fn a_model_without_reasoning_is_asked_for_it_only_once() {
    let mut stage = Stage::new(&[]).await;
    let (key, _) = stage.insiders_key().await;
    let mut asked = stage.ask(RESPONSES[0], &key, json!([user("Hi")])).await;
    assert_eq!(asked.body["include"], json!(["reasoning.encrypted_content"]));
    let refusal = json!({"error": {"message": "Encrypted content is not supported with this model."}});
    asked.respond((StatusCode::BAD_REQUEST, Json(refusal)));
    for is_last in [false, true] {
        let mut asked = stage.asked().await;
        assert!(asked.body.get("include").is_none());
        asked.text("Hello.").end();
        assert_eq!(stage.answer().await["text"], "Hello.");
        if !is_last {
            stage.send(RESPONSES[0], &key, json!({"messages": [user("Hi")]})).await;
        }
    }
}

#[tokio::test]
async fn a_wrong_base_url_is_told_the_right_one() {
    let stage = Stage::new(&[]).await;
    for path in ["/responses", "/v1/v1/messages"] {
        let reply = stage.world.post(path, json!({})).await;
        assert!(
            reply.status == 404 && reply.body["error"]["message"].as_str().unwrap().contains("base URL"),
            "{reply:?}"
        );
    }
}
