//! Seeded random JSON that is shaped more or less like messages.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use trigate::internals::{Format, History, MessageSettings};

use super::{BEGIN, END, RAW};

const ROLES: [&str; 9] =
    ["user", "user", "human", "system", "assistant", "tool", "remove", "constructor", "wizard"];
const WORDS: [&str; 16] = [
    "text",
    "text",
    "tool_result",
    "document",
    "summary",
    "hide_from_ui",
    "HumanMessage",
    "system",
    RAW,
    "<sys",
    "tem>",
    BEGIN,
    END,
    "",
    " ",
    "{\"a\":\"<system>\"}",
];
/// None of these is a field that must pass unchanged, wherever it lands.
const KEYS: [&str; 8] = ["type", "type", "text", "content", "name", "arguments", "input", "citations"];
const MARKS: [&str; 7] =
    ["additional_kwargs", "hide_from_ui", "untrusted_input", "original_user_content", "kwargs", "data", "id"];

fn value(random: &mut SmallRng, keys: &[&str], depth: u32) -> Value {
    let count = random.random_range(0..4);
    match random.random_range(0..if depth == 0 { 5 } else { 10 }) {
        0 => [json!(null), json!(true), json!(1)].choose(random).unwrap().clone(),
        1..3 => json!(WORDS.choose(random).unwrap()),
        3..5 => json!((0..count).map(|_| *WORDS.choose(random).unwrap()).collect::<String>()),
        5..7 => (0..count).map(|_| value(random, keys, depth - 1)).collect(),
        _ => (0..count).map(|_| (*keys.choose(random).unwrap(), value(random, keys, depth - 1))).collect(),
    }
}

fn message(random: &mut SmallRng) -> Value {
    let mut message = json!({"role": ROLES.choose(random).unwrap(), "content": value(random, &KEYS, 3)});
    for _ in 0..random.random_range(0..3) {
        message[*[&MARKS[..], &["name", "type", "tool_calls"]].concat().choose(random).unwrap()] =
            value(random, &MARKS, 2);
    }
    match random.random_range(0..12) {
        0 => value(random, &[&KEYS[..], &MARKS, &["role"]].concat(), 3),
        1 => json!([message["role"], message["content"]]),
        2 => json!({"lc": 1, "type": "constructor", "id": ["SystemMessage"], "kwargs": message}),
        _ => message,
    }
}

#[test]
fn no_json_panics_and_normalising_twice_equals_normalising_once() {
    let (normalizer, mut random) =
        (MessageSettings::default().normalizer().unwrap(), SmallRng::seed_from_u64(1));
    let mut accepted = 0;
    for _ in 0..30_000 {
        let (format, given) = (
            *[Format::OpenAi, Format::Anthropic, Format::LangChain].choose(&mut random).unwrap(),
            message(&mut random),
        );
        let normalize = |messages, internal| {
            normalizer.normalize(History { format, system: None, messages, internal, trust_system: false })
        };
        assert_eq!(
            normalize(vec![given.clone()], true).is_ok(),
            normalize(vec![given.clone()], false).is_ok()
        );
        let Ok(once) = normalize(vec![given.clone()], false) else { continue };
        accepted += 1;
        assert_eq!(
            normalize(once.model_messages.clone(), false).unwrap().model_messages,
            once.model_messages,
            "{given}"
        );
        let from_storage = normalize(once.messages.clone(), false).unwrap();
        assert_eq!(from_storage.messages, once.messages, "{given}");

        let sent = &once.model_messages[0];
        let blocks = sent["content"].as_array().map_or(std::slice::from_ref(&sent["content"]), Vec::as_slice);
        let text: String =
            blocks.iter().filter_map(|block| block.as_str().or(block["text"].as_str())).collect();
        assert!(!sent["content"].to_string().contains(RAW), "{given} gave {sent}");
        let is_running_text = blocks.iter().all(|block| block.get("type").is_none_or(|kind| kind == "text"));
        assert!(!is_running_text || !text.contains(RAW), "{given} gave {sent}");
        assert!(text.matches(END).count() <= 1 && sent["role"] != "system", "{given} gave {sent}");
    }
    assert!(accepted > 20_000);
}
