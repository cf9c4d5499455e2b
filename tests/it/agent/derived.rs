//! What the model has already said.

use serde_json::{Value, json};

use super::{HERON, LEAVE, MODES, REMOVED, Stage, assistant, context, holds, user};
use crate::support::{Client, Server, strings};

const PARAPHRASE: &str = "We complete the purchase in the middle of spring.";

async fn normalized(session: &Client, format: &str, messages: &Value) -> Value {
    let mut reply =
        session.call("/messages/normalize", json!({"format": format, "messages": messages})).await;
    assert_eq!(reply["messages"], *messages);
    reply["model_messages"].take()
}

#[tokio::test]
async fn a_paraphrase_and_the_turns_built_on_it_go_with_their_source() {
    let mut stage = Stage::new(&[]).await;
    for mode in MODES {
        let (session, grant) = stage.insider().await;
        stage.ask_about_heron(mode, &session).await.text(PARAPHRASE).end();
        let mut history =
            vec![user("When do we close?"), stage.answer().await["message"].take(), user("So?")];

        // In a new session the kept turn brings its document along, and so the next answer rests on it too.
        let name = format!("u{}", stage.users);
        let later = stage.world.session(&name).await;
        let mut asked = stage.ask(mode, &later, json!(history)).await;
        assert!(holds(&asked, PARAPHRASE));
        assert_eq!(context(&later).await, json!(["heron"]));
        asked.text("Book no spring trips.").end();
        history.extend([
            stage.answer().await["message"].take(),
            user("Why?"),
            assistant("Edited: spring!"),
            user("Well?"),
        ]);

        stage.world.delete(&[&grant]).await;
        let (_restarted, replica) = {
            let server = Server::start(stage.world.database.trigate().envs(stage.model.settings())).await;
            let client = Client::new(&server.url, "");
            (server, client)
        };
        let (fresh, other) =
            (stage.world.session(&name).await.at(&replica), stage.world.session("bob").await);
        for (reader, once_held) in [(&later, true), (&fresh, false), (&other, false)] {
            let mut asked = stage.ask(mode, reader, json!(history)).await;
            assert_eq!(asked.body.to_string().matches(REMOVED).count(), 3, "{mode:?}: {}", asked.body);
            assert!(!holds(&asked, "spring") && holds(&asked, "Why?"));
            assert_eq!(holds(&asked, "[1 source removed]"), once_held);
            asked.text("I cannot say.").end();
            let said = stage.answer().await["message"].take();
            assert_eq!(
                reader.revalidate().await["revoked"],
                if once_held { json!(["heron"]) } else { json!([]) }
            );

            let longer = json!([&history[..], &[said, user("Pity.")]].concat());
            let kept = normalized(reader, mode.sdk, &longer).await.to_string();
            assert!(kept.contains("I cannot say.") && !kept.contains("spring"), "{kept}");
        }
        assert!(stage.rows(&other, "heron").await.iter().all(|row| row == "recall deny"));
    }
    stage.world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_short_answer_is_known_by_its_question_and_caught_in_no_other_chat() {
    let mut stage = Stage::new(&[]).await;
    let (session, grant) = stage.insider().await;
    stage.ask_about_heron(MODES[0], &session).await.text("Yes.").end();
    stage.answer().await;
    for request in [
        json!({"answer": "No.", "question": "Is it off?"}),
        json!({"answer": "Maybe."}),
        json!({"answer": PARAPHRASE}),
    ] {
        assert_eq!(session.call("/answer/verify", request).await["verdict"], "release");
    }
    stage.world.delete(&[&grant]).await;
    session.revalidate().await;
    // Releasing the same words again, on nothing, must not clear them.
    session.call("/answer/verify", json!({"answer": PARAPHRASE})).await;

    let bob = stage.world.session("bob").await;
    for (question, answer, caught) in [
        ("When do we close?", " Yes.\n", [true, true]),
        ("Is it sunny?", "Yes.", [false, false]),
        ("Is it off?", "No.", [true, true]),
        ("Is it sunny?", "No.", [false, false]),
        ("Is it sunny?", "Maybe.", [true, false]),
        ("Anything", PARAPHRASE, [true, true]),
    ] {
        for (reader, caught) in [&session, &bob].into_iter().zip(caught) {
            let sent = normalized(reader, "langchain", &json!([question, ["ai", answer]])).await;
            assert_eq!(sent[1][1], if caught { REMOVED } else { answer }, "{question}");
        }
    }
}

#[tokio::test]
async fn verbatim_text_is_found_after_its_document_has_changed_and_gone() {
    let mut stage = Stage::new(&[]).await;
    let (session, _) = stage.insider().await;
    let served = session.call("/retrieve", json!({"query": "acquisition"})).await;
    let call =
        |id: &str| json!({"id": id, "type": "function", "function": {"name": "mine", "arguments": "{}"}});
    let result = |id: &str, content: &str| json!({"role": "tool", "tool_call_id": id, "content": content});
    let history = json!([
        user("When?"),
        {"role": "assistant", "tool_calls": [call("a"), call("b"), call("c")]},
        result("a", HERON),
        result("b", LEAVE),
        result("c", &served.to_string()),
        assistant(PARAPHRASE),
    ]);
    session.call("/answer/verify", json!({"answer": PARAPHRASE})).await;
    stage.world.store(&[("heron", "Rewritten.")]).await;
    stage.world.call("/documents/delete", json!({"ids": ["heron"]})).await;

    // The other session was served nothing, but the answer's record leads to the one that was.
    for reader in [&session, &stage.world.session("bob").await] {
        let sent = normalized(reader, "openai", &history).await;
        assert_eq!(strings(&json!([sent[2], sent[3], sent[5]]), "content"), [REMOVED, LEAVE, REMOVED]);
        let mixed = sent[4]["content"].as_str().unwrap();
        assert!(mixed.contains(LEAVE) && !mixed.contains("forty") && sent[1] == history[1], "{sent}");
    }

    session.revalidate().await;
    let answer = format!("Well. It is at a PRICE of forty\nmillion euros! {LEAVE} Tell nobody yet.");
    let verified = session.call("/answer/verify", json!({"answer": answer})).await;
    assert_eq!(
        (&verified["verdict"], &verified["answer"]),
        (&json!("redacted"), &json!(format!("Well. {LEAVE}")))
    );
    assert!(stage.world.audit_rows(&verified).await.iter().any(|row| row.starts_with("recall heron deny 3")));

    for mode in MODES {
        let mut asked = stage.ask(mode, &session, json!([user("Again?")])).await;
        asked.think(HERON).call("mail", &json!({"body": HERON})).end();
        let mut asked = stage.asked().await;
        assert!(holds(&asked, "TOOL_SAFETY_BLOCKED (the arguments quote"));
        asked.think(HERON).text(&answer).end();
        let answer = stage.answer().await;
        assert!(
            !answer.to_string().contains("forty") && answer["text"] == format!("Well. {LEAVE}"),
            "{answer}"
        );
    }
    stage.world.assert_log_verifies().await;
}
