//! What happens to a call to one of the client's tools before the client gets it.

use std::sync::Arc;

use indexmap::IndexSet;
use serde_json::Value;

use super::history::{Call, Input};
use super::outlet::{Outlet, Setback};
use super::prompt::{Attempt, Prompt};
use super::report::Blocked;
use crate::gates::{Error, Gateway, InSession, Release, Result, in_proportion, off_thread};
use crate::messages::json::{edit_json_strings, strings};
use crate::messages::{CitedText, Escapes};
use crate::scripts::{Decision, Language};

/// Undoes what trigate escaped in the prompt, where the model has copied it. An edit must match the real file.
pub async fn restore_escapes(
    gateway: &Gateway,
    prompt: &Prompt,
    attempt: &Attempt,
    call: &mut Call,
) -> Result<()> {
    let (text, is_json) = (call.subject().text().into_owned(), matches!(call.input, Input::Arguments(_)));
    if !Escapes::may_be_in(&text) {
        return Ok(());
    }
    let (gateway, conversation) = (gateway.clone(), Arc::clone(&prompt.conversation));
    let documents: Vec<String> =
        prompt.documents(&attempt.basis.context).map(|(_, text)| text.clone()).collect();
    let restored = off_thread(move || {
        let escapes = conversation.escapes(&gateway.normalizer().neutralizer, &documents);
        if is_json {
            edit_json_strings(&text, |string| escapes.restore(string))
        } else {
            escapes.restore(&text)
        }
    });
    if let Some(restored) = restored.await? {
        set_input(call, restored);
    }
    Ok(())
}

/// Frameworks get structured answers as a tool's arguments, so those lose what an answer would. A marker that the
/// model has copied from a tool's result is left: it is part of a file, say.
pub async fn check_citations(
    prompt: &Prompt,
    outlet: &mut Outlet,
    attempt: &Attempt,
    call: &mut Call,
) -> Result<(), Setback> {
    let Some(arguments) = call.arguments().map(Value::Object) else { return Ok(()) };
    let (json, release, conversation) =
        (call.subject().text().into_owned(), outlet.release.clone(), Arc::clone(&prompt.conversation));
    let cites = move || {
        let parse = |text: &str| CitedText::parse(text.to_owned(), |id| release.is_known(id));
        let cited = |text: &str| parse(text).ids().map(str::to_owned).collect::<Vec<_>>();
        let mut ids: IndexSet<String> = strings(&arguments).flat_map(cited).collect();
        if !ids.is_empty() && !ids.iter().any(|id| release.is_known(id)) {
            conversation.tool_results().flat_map(cited).for_each(|id| _ = ids.swap_remove(&id));
        }
        !ids.is_empty()
    };
    if in_proportion(json.len(), cites).await? {
        set_input(call, outlet.check_arguments(attempt, json).await?);
    }
    Ok(())
}

/// `text` is the input as [`Subject::text`](crate::scripts::Subject::text) spells it.
fn set_input(call: &mut Call, text: String) {
    match &mut call.input {
        Input::Text(input) | Input::Arguments(Value::String(input)) => *input = text,
        Input::Arguments(arguments) => {
            *arguments = serde_json::from_str(&text).unwrap_or(Value::String(text));
        }
    }
}

/// Why the call must not reach the client, if it must not: for the client, and for the model.
pub async fn objection(
    gateway: &Gateway,
    session: &InSession,
    release: &Release,
    call: &Call,
) -> Result<Option<(Blocked, String)>> {
    let block = |language: Option<Language>, decision: Decision, rule_ids: Vec<&str>, reasons: &str| {
        let language = language.map_or("unknown".to_owned(), |language| language.to_string());
        let blocked =
            Blocked { tool: None, decision, rule_ids: rule_ids.into_iter().map(str::to_owned).collect() };
        Ok(Some((blocked, format!("TOOL_SAFETY_BLOCKED [{language}] {decision} ({reasons})"))))
    };
    let subject = call.subject();
    let scan = match gateway.scan(session.asker(), call.name.parse().ok(), subject.clone(), None).await {
        Err(error @ Error::OverLimit { .. }) => {
            return block(None, Decision::Deny, vec!["over-limit"], &error.to_string());
        }
        scan => scan?.into_value(),
    };
    if scan.intercepted {
        let findings = &scan.report.findings;
        let reasons: IndexSet<String> = findings
            .iter()
            .map(|finding| format!("{}: {}", finding.rule_id, finding.recommendation))
            .collect();
        let language = findings.first().map(|finding| finding.language);
        return block(
            language,
            scan.report.decision,
            scan.report.rule_ids(),
            &Vec::from_iter(reasons).join(" "),
        );
    }
    if release.is_quoted_in(&subject.text()) {
        let why = "the arguments quote a source that is no longer available";
        return block(None, Decision::Deny, vec!["revoked-quotation"], why);
    }
    Ok(None)
}
