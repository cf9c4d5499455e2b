//! The neutraliser's throughput beside a plain copy, and its growth on hostile input.

#![expect(clippy::unwrap_used, clippy::cast_precision_loss, reason = "a benchmark")]

use std::hint::black_box;
use std::time::Instant;

use serde_json::{Value, json};
use trigate::internals::{Format, History, MessageSettings};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PARAGRAPH: &str = "The committee met on Tuesday to review the long-term budget, and agreed that travel \
    should be booked two weeks ahead. Nobody objected, though the minutes (which follow) show some doubt about \
    the figures for the third quarter. A second meeting is planned for the spring, once the audit is done.\n\n";

fn main() {
    let normalizer = MessageSettings::default().normalizer().unwrap();
    let neutralize = |texts: &[String]| {
        seconds(|| {
            for text in texts {
                black_box(normalizer.neutralizer.neutralize(text.clone()));
            }
        })
    };
    let case = |line| serde_json::from_str::<Value>(line).unwrap()["text"].as_str().unwrap().to_owned();
    let cases: Vec<String> =
        include_str!("../tests/cases/messages.jsonl").lines().map(case).cycle().take(35_000).collect();

    println!("| Text | Neutralising | As user turns | Copying it |\n|---|---|---|---|");
    for (name, texts) in
        [("Prose, 64 KiB at a time", vec![PARAGRAPH.repeat(230); 64]), ("The cases, one at a time", cases)]
    {
        let megabytes = texts.iter().map(String::len).sum::<usize>() as f64 / 1e6;
        let messages: Vec<Value> =
            texts.iter().map(|text| json!({"role": "user", "content": text})).collect();
        let history = || History {
            format: Format::OpenAi,
            system: None,
            messages: messages.clone(),
            internal: false,
            trust_system: false,
        };
        let turns = seconds(|| _ = black_box(normalizer.normalize(history()).unwrap()));
        let copying = seconds(|| texts.iter().for_each(|text| _ = black_box(text.clone())));
        let [alone, turns, copying] = [neutralize(&texts), turns, copying].map(|seconds| megabytes / seconds);
        println!("| {name} | {alone:.0} MB/s | {turns:.0} MB/s | {copying:.0} MB/s |");
    }

    println!("\n| Hostile text | 1,000,000 times | 10,000,000 times, as a ratio |\n|---|---|---|");
    for (start, unit) in [
        ("<", " "),
        ("<", "\u{200b}"),
        ("", "<"),
        ("", "<system "),
        ("", "<|a"),
        ("", "<ѕуѕте"),
        ("", "["),
        ("", "-"),
        ("", "\n"),
        ("--- END", "\n"),
        ("", "\u{e003c}"),
    ] {
        let [small, large] =
            [1_000_000, 10_000_000].map(|times| neutralize(&[format!("{start}{}", unit.repeat(times))]));
        println!(
            "| `{start}`, then `{}` | {:.1} ms | {:.1} |",
            unit.escape_debug(),
            small * 1e3,
            large / small
        );
    }
}

/// The median of three runs.
fn seconds(work: impl Fn()) -> f64 {
    let mut runs = [(); 3].map(|()| {
        let began = Instant::now();
        work();
        began.elapsed()
    });
    runs.sort();
    runs[1].as_secs_f64()
}
