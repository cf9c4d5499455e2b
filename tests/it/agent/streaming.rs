//! Streams.

use serde_json::{Value, json};

use super::{MODES, REMOVED, Stage, assistant, holds, user};
use crate::support::soon;

#[tokio::test]
async fn an_answer_split_at_any_position_comes_out_the_same() {
    let mut stage = Stage::new(&[]).await;
    let (session, _) = stage.insider().await;
    let text = "Yes [doc:leave]. No. [doc:secret]\n\nÀs `[doc:secret]`.\n\nCut [doc:secret";
    stage.ask(MODES[0], &session, json!([user("Go.")])).await.text(text).end();
    let unsplit = stage.answer().await["text"].take();
    assert_eq!(unsplit, "Yes [doc:leave].\n\nÀs `[doc:secret]`.");
    for (at, _) in text.char_indices() {
        stage
            .ask(MODES[2 + at % 2], &session, json!([user("Go.")]))
            .await
            .text(&text[..at])
            .text(&text[at..])
            .end();
        assert_eq!(stage.answer().await["text"], unsplit, "split at {at}");
    }
}

#[tokio::test]
async fn a_revocation_after_the_first_flush_ends_the_stream_with_an_error() {
    let mut stage = Stage::new(&[]).await;
    for mode in &MODES[2..] {
        for goes_on_with_a_tool in [false, true] {
            let (session, grant) = stage.insider().await;
            let mut asked = stage.ask_about_heron(*mode, &session).await;
            asked.text("It is in spring. The price ");
            assert_eq!(stage.sdk.read().await, json!({"delta": "It is in spring."}));
            stage.world.delete(&[&grant]).await;
            if goes_on_with_a_tool {
                asked.call("retrieve", &json!({"query": "price"})).end();
            } else {
                asked.text("is high. More ");
                soon("the upstream call to be cancelled", asked.hung_up()).await;
            }
            let next = stage.sdk.read().await;
            assert!(next["error"].is_string() && next.to_string().contains("source_revoked"), "{next}");

            let history = json!([user("When do we close?"), assistant("It is in spring."), user("Go on.")]);
            let mut asked = stage.ask(*mode, &session, history).await;
            assert!(holds(&asked, REMOVED) && !holds(&asked, "spring"), "{}", asked.body);
            asked.end();
            assert_eq!(stage.answer().await["text"], "");
        }
    }
}

#[tokio::test]
async fn a_stream_that_is_cut_is_an_error_and_every_flush_has_its_record() {
    let mut stage = Stage::new(&[]).await;
    for mode in &MODES[2..] {
        let (session, grant) = stage.insider().await;
        let mut asked = stage.ask_about_heron(*mode, &session).await;
        for (more, flushed) in [("First. Then ", "First."), ("this. Unfinished ", " Then this.")] {
            asked.text(more);
            assert_eq!(stage.sdk.read().await, json!({"delta": flushed}));
        }
        drop(asked);
        let next = stage.sdk.read().await;
        assert!(next["error"].is_string() && next.to_string().contains("cut its stream short"), "{next}");

        stage.world.delete(&[&grant]).await;
        for received in ["First.", "First. Then this."] {
            let history = json!({"messages": [user("When do we close?"), assistant(received)]});
            let sent = stage.world.session("bob").await.call("/messages/normalize", history).await;
            assert_eq!(sent["model_messages"][1]["content"], REMOVED);
        }
    }
}

#[tokio::test]
async fn text_from_several_rounds_is_one_answer_with_one_record() {
    let mut stage = Stage::new(&[]).await;
    for mode in &MODES[2..] {
        let (session, grant) = stage.insider().await;
        let mut asked = stage.ask(*mode, &session, json!([user("When?")])).await;
        asked.text("Good question. Let me look.").call("fetch", &json!({"doc_id": "heron"})).end();
        stage.asked().await.text("In spring.").end();
        let answer = stage.answer().await;
        assert_eq!(answer["text"], "Good question. Let me look.\n\nIn spring.");
        stage.world.delete(&[&grant]).await;
        let history = json!({"format": mode.sdk, "messages": [user("When?"), answer["message"]]});
        assert_eq!(
            session.call("/messages/normalize", history).await["model_messages"][1]["content"],
            REMOVED
        );
    }
}

#[tokio::test]
async fn a_client_that_hangs_up_cancels_the_model_call() {
    let mut stage = Stage::new(&[]).await;
    let (session, _) = stage.insider().await;
    for (stream, said) in [(false, ""), (true, ""), (true, "One. Two ")] {
        let request: Value = json!({"messages": [user("Hi")], "stream": stream});
        let sent = reqwest::Client::new()
            .post(format!("{}/v1/messages", session.url))
            .bearer_auth(&session.secret)
            .json(&request)
            .send();
        let client = tokio::spawn(sent);
        let mut asked = stage.asked().await;
        if said.is_empty() {
            client.abort();
        } else {
            asked.text(said);
            assert!(client.await.unwrap().unwrap().chunk().await.unwrap().is_some());
        }
        soon("the upstream call to be cancelled", asked.hung_up()).await;
    }
}

#[tokio::test]
async fn the_streams_of_compatible_servers_are_understood() {
    let mut stage = Stage::new(&[]).await;
    let (session, _) = stage.insider().await;
    let chunk = |delta: Value, reason: &str| json!({"choices": [{"delta": delta, "finish_reason": reason}], "usage": {"prompt_tokens": 1, "completion_tokens": 1}});
    let call = |id: &str| json!({"tool_calls": [{"index": 1, "id": id, "type": "function", "function": {"name": id, "arguments": "{}"}}]});
    let text = json!({"content": [{"type": "text", "text": "The dose is 1"}]});
    for (chunks, expected) in [
        (vec![chunk(call("a"), ""), chunk(call("b"), "stop")], json!(["", [["a", {}], ["b", {}]], null])),
        (vec![chunk(text.clone(), "stop")], json!(["The dose is 1", [], null])),
        (vec![chunk(text.clone(), "")], json!([null, null, 502])),
        (vec![chunk(text, "abort")], json!([null, null, 502])),
    ] {
        let mut asked = stage.ask(MODES[2], &session, json!([user("Go.")])).await;
        for chunk in &chunks {
            asked.event(chunk);
        }
        drop(asked);
        let answer = stage.answer().await;
        assert_eq!(json!([answer["text"], answer["calls"], answer["status"]]), expected, "{answer}");
    }
}
