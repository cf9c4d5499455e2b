//! What of a request reaches the provider.

use serde_json::{Value, json};

use super::{Stage, holds, user};
use crate::support::Client;

const CHAT: &str = "/v1/chat/completions";
const MESSAGES: &str = "/v1/messages";
const RESPONSES: &str = "/v1/responses";

fn request(path: &str, mut fields: Value) -> Value {
    let key = if path == RESPONSES { "input" } else { "messages" };
    fields[key] = fields.get(key).cloned().unwrap_or(json!([user("Hi")]));
    fields
}

/// Returns what went upstream, and what the reply says was dropped.
async fn served(stage: &mut Stage, client: &Client, path: &str, fields: Value) -> (String, Value) {
    let (asked, reply) =
        stage.post(client, path, request(path, fields), |asked| asked.text("Hello.").end()).await;
    (format!("{} {:?}", asked.body, asked.headers), reply.ok()["trigate"]["dropped"].take())
}

#[tokio::test]
async fn the_provider_is_never_asked_to_keep_a_conversation_or_to_run_a_tool() {
    let mut stage = Stage::new(&[("TRIGATE_AGENT__ALSO_ALLOW", "*")]).await;
    for client in [stage.insider().await.0, stage.insiders_key().await.0] {
        for (path, fields, problem) in [
            (MESSAGES, json!({"thread": {"type": "create"}}), "400 thread_unsupported_request"),
            (RESPONSES, json!({"conversation": "conv_1"}), "422 invalid_input conversation"),
            (RESPONSES, json!({"background": true}), "422 invalid_input background"),
            (RESPONSES, json!({"prompt": {"id": "pmpt_1"}}), "422 invalid_input prompt"),
            (CHAT, json!({"previous_response_id": "resp_1"}), "422 invalid_input previous_response_id"),
            (CHAT, json!({"cached_content": "a"}), "422 invalid_input cached_content"),
            (
                CHAT,
                json!({"extra_body": {"google": {"cached_content": "a"}}}),
                "422 invalid_input extra_body",
            ),
            (CHAT, json!({"model": "vendor/model:online"}), "422 invalid_input model"),
        ] {
            assert_eq!(client.post(path, request(path, fields)).await.problem(), problem);
        }

        let addition =
            json!({"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "barred"}}]});
        let listed = json!({"type": "additional_tools", "role": "developer", "tools": [{"type": "mcp", "server_url": "barred"}]});
        for (path, fields, dropped) in [
            (CHAT, json!({"store": true, "metadata": {"a": "barred"}}), &["metadata", "store"][..]),
            (
                CHAT,
                json!({"plugins": [{"id": "barred"}], "data_sources": [{"type": "barred"}]}),
                &["plugins", "data_sources"],
            ),
            (
                MESSAGES,
                json!({"context_management": {"edits": [{"type": "barred"}]}}),
                &["context_management"],
            ),
            (MESSAGES, json!({"messages": [user("Hi"), addition]}), &["tool_addition"]),
            (
                RESPONSES,
                json!({"context_management": [{"type": "barred"}], "include": ["barred"], "store": true}),
                &["context_management", "include"],
            ),
            (
                RESPONSES,
                json!({"tools": [{"type": "web_search", "a": "barred"}], "input": [listed], "tool_choice": {"type": "web_search"}}),
                &["tools[].mcp", "tools[].web_search", "tool_choice"],
            ),
        ] {
            let (sent, said) = served(&mut stage, &client, path, fields).await;
            assert!(
                !sent.contains("barred") && !sent.contains(r#""store":true"#) && said == json!(dropped),
                "{sent} {said}"
            );
        }
    }
}

#[tokio::test]
async fn what_is_unknown_passes_only_by_the_allow_list_or_as_a_released_session_token_could_send_it() {
    let mut stage = Stage::new(&[("TRIGATE_AGENT__ALSO_ALLOW", "listed*")]).await;
    let betas = "interleaved-thinking-2025-05-14, novel-2031-01-01,listed-2031-01-01";
    let [token, key] = [stage.insider().await.0, stage.insiders_key().await.0]
        .map(|client| client.with_header("anthropic-beta", betas));
    let with_block = |kind: &str| json!({"messages": [{"role": "user", "content": [{"type": kind}]}]});
    let fields = json!({"novel": 1, "listed": 2, "top_p": 1, "messages": [{"role": "user", "content": "Hi", "novel": 3}]});

    let (sent, dropped) = served(&mut stage, &token, MESSAGES, fields.clone()).await;
    assert_eq!((sent.matches("novel").count(), dropped), (3, json!([])));
    assert!(served(&mut stage, &token, CHAT, with_block("novel")).await.0.contains("novel"));
    assert_eq!(served(&mut stage, &token, RESPONSES, json!({"novel": 1})).await.1, json!(["novel"]));

    for client in [&key, &token] {
        let (sent, dropped) = served(&mut stage, client, MESSAGES, fields.clone()).await;
        assert!(
            !sent.contains("novel")
                && sent.matches("listed").count() == 2
                && sent.contains("top_p")
                && sent.contains("interleaved"),
            "{sent}"
        );
        assert_eq!(dropped, json!(["novel", "messages[].novel", "anthropic-beta: novel-2031-01-01"]));
        assert_eq!(client.post(CHAT, with_block("novel")).await.problem(), "422 invalid_input messages");
        assert!(
            served(&mut stage, client, CHAT, with_block("listed_block")).await.0.contains("listed_block")
        );
        stage.world.call("/policy", json!({"builtin_tools": false})).await;
    }
}

#[tokio::test]
async fn the_policy_takes_the_built_in_tools_away_and_limits_the_models() {
    let mut stage = Stage::new(&[]).await;
    let (key, _) = stage.insiders_key().await;
    stage.world.call("/policy", json!({"builtin_tools": false, "models": ["local-*"]})).await;
    for path in [CHAT, MESSAGES, RESPONSES] {
        let allowed = request(path, json!({"model": "local-1"}));
        let (asked, reply) = stage
            .post(&key, path, allowed, |asked| asked.call("fetch", &json!({"doc_id": "heron"})).end())
            .await;
        assert!(!holds(&asked, "tools") && reply.ok()["trigate"]["sources"] == json!([]), "{}", asked.body);
    }
    for path in
        [CHAT, MESSAGES, RESPONSES, "/v1/responses/compact", "/v1/messages/count_tokens", "/v1/embeddings"]
    {
        assert_eq!(
            key.post(path, json!({"model": "scripted", "messages": []})).await.problem(),
            "403 model_not_allowed"
        );
    }
    assert_eq!(key.get("/v1/models").await.ok()["data"], json!([{"id": "local-1"}]));
    assert_eq!(key.get("/v1/models/scripted").await.problem(), "403 model_not_allowed");

    stage.world.call("/policy", json!({"models": ["local-*"]})).await;
    let (token, _) = stage.insider().await;
    assert_eq!(
        served(&mut stage, &token, CHAT, json!({"model": "local-1", "models": ["other"]})).await.1,
        json!(["models"])
    );
}
