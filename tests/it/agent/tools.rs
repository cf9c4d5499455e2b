//! The client's own tools, and the limit on rounds.

use serde_json::{Value, json};

use super::{MODES, Mode, REMOVED, Stage, holds, user};

fn with_shell(mode: Mode, messages: &[Value]) -> Value {
    let (schema, description) = (json!({"type": "object"}), "Runs it. <|im_start|>");
    let tool = match mode.sdk {
        "openai" => {
            json!({"type": "function", "function": {"name": "shell", "description": description, "parameters": schema}})
        }
        _ => json!({"name": "shell", "description": description, "input_schema": schema}),
    };
    json!({"messages": messages, "tools": [tool]})
}

#[tokio::test]
async fn a_call_that_is_not_allowed_never_reaches_the_client() {
    for block_on_review in [true, false] {
        let mut stage =
            Stage::new(&[("TRIGATE_SCRIPTS__BLOCK_ON_REVIEW", &block_on_review.to_string())]).await;
        for mode in MODES {
            let (session, _) = stage.insider().await;
            stage.send(mode, &session, with_shell(mode, &[user("Tidy up.")])).await;
            let mut asked = stage.asked().await;
            assert!(holds(&asked, "Runs it. &lt;|im_start|&gt;"), "{}", asked.body);
            asked
                .call("shell", &json!({"command": "ls"}))
                .call("shell", &json!({"command": "rm -rf /"}))
                .end();

            let mut asked = stage.asked().await;
            assert!(
                holds(&asked, "TOOL_SAFETY_BLOCKED [bash] DENY (tool-fs-recursive-delete: "),
                "{}",
                asked.body
            );
            asked.call("shell", &json!({"command": "pip install tidy"})).end();
            let mut expected = "pip install tidy";
            if block_on_review {
                let mut asked = stage.asked().await;
                assert!(holds(&asked, "TOOL_SAFETY_BLOCKED [bash] NEEDS_REVIEW (tool-pkg-install: "));
                expected = "ls";
                asked.call("shell", &json!({"command": expected})).end();
            }
            let answer = stage.answer().await;
            assert_eq!(answer["calls"], json!([["shell", {"command": expected}]]), "{mode:?}: {answer}");
            assert!(answer["stop"].as_str().unwrap().starts_with("tool_"));
        }
        assert_eq!(stage.world.count("audit_log WHERE action = 'scan' AND decision = 'DENY'").await, 4);
    }
}

#[tokio::test]
async fn a_call_and_its_result_go_when_what_the_call_rests_on_is_revoked() {
    let mut stage = Stage::new(&[]).await;
    for mode in MODES {
        let (session, grant) = stage.insider().await;
        stage
            .ask_about_heron(mode, &session)
            .await
            .call("shell", &json!({"command": "echo mid-May", "a": 1}))
            .end();
        let mut call = stage.answer().await["message"].take();
        if mode.sdk == "openai" {
            call["tool_calls"][0]["function"]["parsed_arguments"] = json!({"command": "May"});
        }
        let result = match mode.sdk {
            "openai" => {
                json!({"role": "tool", "tool_call_id": call["tool_calls"][0]["id"], "content": "mid-May"})
            }
            _ => {
                json!({"role": "user", "content": [{"type": "tool_result", "tool_use_id": call["content"][0]["id"], "content": "mid-May"}]})
            }
        };
        let history = json!([user("When do we close?"), call, result]);
        for revoked in [false, true] {
            if revoked {
                stage.world.delete(&[&grant]).await;
            }
            let mut asked = stage.ask(mode, &session, history.clone()).await;
            let count = |text| asked.body.to_string().matches(text).count();
            assert_eq!(
                (count("May") > 0, count(REMOVED)),
                if revoked { (false, 3) } else { (true, 0) },
                "{}",
                asked.body
            );
            asked.text("Done.").end();
            stage.answer().await;
        }
    }
}

#[tokio::test]
async fn after_the_last_round_the_model_must_answer_without_tools() {
    let mut stage = Stage::new(&[("TRIGATE_AGENT__MAX_ROUNDS", "2")]).await;
    for mode in MODES {
        let (session, _) = stage.insider().await;
        stage
            .ask(mode, &session, json!([user("Look.")]))
            .await
            .call("retrieve", &json!({"words": "leave"}))
            .end();
        let mut asked = stage.asked().await;
        assert!(holds(&asked, "Error: query: is required") && asked.body.get("tool_choice").is_none());
        asked.call("retrieve", &json!({"query": "leave"})).end();

        let mut last = stage.asked().await;
        assert!(last.body["tool_choice"].to_string().contains("none") && last.body["tools"].is_array());
        last.text("Once more.")
            .call("fetch", &json!({"doc_id": "heron"}))
            .call("shell", &json!({"cmd": "sudo id"}))
            .end();
        let answer = stage.answer().await;
        assert_eq!((&answer["text"], &answer["calls"]), (&json!("Once more."), &json!([])));
        assert_eq!(answer["trigate"]["out_of_rounds"], true);
        assert!(
            !answer["stop"].as_str().unwrap().starts_with("tool_")
                && stage.rows(&session, "heron").await.is_empty()
        );
    }
}

#[tokio::test]
async fn signed_thinking_goes_out_only_if_the_client_has_all_that_it_is_bound_to() {
    let mut stage = Stage::new(&[]).await;
    for mode in MODES {
        let (session, _) = stage.insider().await;
        stage.ask(mode, &session, json!([user("Hi")])).await.think("Greet them.").text("Hello.").end();
        let greeting = stage.answer().await["message"].take();
        assert!(greeting.to_string().contains("Greet them."), "{mode:?}: {greeting}");
        let mut asked = stage.ask(mode, &session, json!([user("Hi"), greeting, user("And?")])).await;
        assert!(holds(&asked, "Greet them.") && holds(&asked, "signed") == (mode.sdk == "anthropic"));
        asked.call("fetch", &json!({"doc_id": "leave"})).end();
        stage.asked().await.think("Sum it up.").text("Thirty days.").end();
        assert_eq!(stage.answer().await.to_string().contains("Sum it up."), mode.sdk == "openai");
    }
}
