//! Judging a tool call for a caller: the script guard and the audience check, and any approval.

use std::sync::Arc;

use serde_json::Value;
use uuid::Uuid;

use super::approvals::{HeldCall, Hold};
use super::guard::Scan;
use super::script_policies::ScriptPolicies;
use super::{Guard, SeenTools};
use crate::access::Outcome;
use crate::audit::{Digested, Record, ScanRecord, Seq};
use crate::gates::MaybeLogged::{self, Logged, Unlogged};
use crate::gates::outbound::{CallCheck, CheckedCall, check_call};
use crate::gates::{Ruling, Session, Snapshot};
use crate::platform::blocking::{off_thread, on_its_own_thread};
use crate::platform::fair_semaphore::FairSemaphore;
use crate::platform::memory_budget::{self, Purpose};
use crate::platform::settings::Settings;
use crate::policy::{Destinations, OnBlock, TenantPolicy, ToolRules, sole_reading};
use crate::scripts::{Decision, KnownFolders, Language, Profile, Scripts, Subject, Tools};
use crate::sequencer::{Audited, Caller, Otherwise, Sequencer};
use crate::store::{Store, scans};
use crate::types::error::{Error, Result, limit};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;

/// A larger script waits for a permit, so that a few of them cannot take every core.
const SMALL_SCRIPT_BYTES: usize = 4 << 10;

/// The syntax tree of a dense script takes this many times its length.
const WORK_A_BYTE: usize = 200;

const REMEMBERED_POLICIES: usize = 2000;

pub struct Scanner {
    sequencer: Sequencer,
    store: Store,
    pub guard: Arc<Guard>,
    pub seen_tools: SeenTools,
    /// As they were last seen. A scan that goes by one confirms it under the lock.
    policies: quick_cache::sync::Cache<Tenant, Arc<TenantPolicy>>,
    script_policies: ScriptPolicies,
    large_scans: FairSemaphore,
    settings: Arc<Settings>,
}

/// A call, or a bare script.
pub struct ToJudge {
    pub tool_name: Option<ShortText>,
    pub subject: Subject,
    pub language: Option<Language>,
    /// The revalidation that came before the model call.
    pub since: Option<Seq>,
    /// What the caller's own reviewer has said of it.
    pub review: Option<Outcome>,
    /// Those that the caller knows its agent to have made, besides what the session's own scans show.
    pub made_folders: Vec<String>,
    /// Those that it knows to hold someone's work.
    pub kept_folders: Vec<String>,
}

/// A call that has been judged outside the lock.
struct Judged {
    scan: Scan,
    check: Arc<CallCheck>,
    /// The text that an approval is of.
    input: String,
}

type Confirmed = MaybeLogged<Audited<(CheckedCall, Option<HeldCall>)>, Arc<TenantPolicy>>;

impl Scanner {
    pub(super) fn new(sequencer: Sequencer, store: Store, settings: Arc<Settings>) -> anyhow::Result<Self> {
        let cores = std::thread::available_parallelism()
            .map_or(1, |cores| u32::try_from(cores.get()).unwrap_or(u32::MAX));
        Ok(Self {
            seen_tools: SeenTools::new(sequencer.clone(), store.clone()),
            sequencer,
            store,
            guard: Guard::open(&settings.scripts)?.into(),
            script_policies: ScriptPolicies::new(),
            policies: quick_cache::sync::Cache::new(REMEMBERED_POLICIES),
            large_scans: FairSemaphore::new(cores.div_ceil(2), settings.server.queue_timeout()),
            settings,
        })
    }

    /// The scan runs outside the lock, by the tenant's policy as it was last seen. If that has changed, it runs again.
    pub async fn scan(
        &self,
        (caller, session): (&Caller, Option<Uuid>),
        call: ToJudge,
    ) -> Result<Audited<Scan>> {
        let (call, mut policy) = (Arc::new(call), self.policies.get(caller.tenant()).unwrap_or_default());
        loop {
            policy = match self.judge((caller, session), &call, &policy).await {
                Ok(judged) => match self.confirm((caller, session), &call, &judged).await? {
                    Logged(logged) => {
                        let scan = logged.map(|(checked, held)| judged.scan.concluded(checked, held));
                        return self.write_down(caller, &call, scan.value()).await.map(|()| scan);
                    }
                    Unlogged(current) => current,
                },
                // The policy says what counts towards the limit, so a refusal needs the current one too.
                Err(error @ Error::OverLimit { .. }) => {
                    match self.sequencer.inspect_tenant(caller, |at| Ok(Arc::clone(at.policy))).await? {
                        current if current == policy => return Err(error),
                        current => current,
                    }
                }
                Err(error) => return Err(error),
            };
            self.policies.insert(caller.tenant().clone(), Arc::clone(&policy));
        }
    }

    async fn judge(
        &self,
        (caller, session): (&Caller, Option<Uuid>),
        call: &Arc<ToJudge>,
        tenant_policy: &Arc<TenantPolicy>,
    ) -> Result<Judged> {
        let (key, file) = (self.sequencer.digest_key(caller.tenant()).await?, self.guard.policy());
        let script_policy = self.script_policies.of(caller.tenant(), &file, tenant_policy).await?;
        let rules =
            call.tool_name.as_ref().map(|tool| tenant_policy.rules_for(tool.as_str())).unwrap_or_default();
        let (mut on_block, has_tool_rules) =
            (rules.on_block(), rules.on_block() == OnBlock::Log || rules.scan.is_some());
        let (scripts, mut destinations, input, [script, policy]) = off_thread({
            let (call, tenant_policy) = (Arc::clone(call), Arc::clone(tenant_policy));
            let (key, script_policy) = (key.clone(), Arc::clone(&script_policy));
            move || {
                let name = call.tool_name.as_ref().map(ShortText::as_str);
                let tools = Tools { called: name, fields_of: &|tool| tenant_policy.script_fields(tool) };
                let scripts = call.subject.scripts(&script_policy, tools, call.language);
                let (destinations, input) =
                    (call.destinations(&scripts, &tenant_policy), call.input(on_block));
                let digests = [&input, &file.text].map(|text| key.digest(Digested::Text, [text.as_str()]));
                (scripts, destinations, input, digests)
            }
        })
        .await?;
        let field = if matches!(call.subject, Subject::Script(_)) { "script" } else { "arguments" };
        // Merely logging one tool must not switch off the rules of those that its scripts call.
        let is_enforced = |rules: ToolRules| rules.has_destinations() && rules.on_block() != OnBlock::Log;
        if on_block == OnBlock::Log
            && scripts.inner_calls().any(|(tool, _)| is_enforced(tenant_policy.rules_for(tool)))
        {
            on_block = OnBlock::Refuse;
        }
        let stored_bytes = if on_block == OnBlock::Ask { input.len() } else { 0 };
        limit!(self.settings, script_bytes).check(field, scripts.bytes().max(stored_bytes))?;
        limit!(self.settings, audience).check(field, destinations.count())?;

        // It costs a round trip, so it is read only where it may matter.
        let made_in_session = match session
            .filter(|_| script_policy.profile == Profile::Coding && may_delete(&input))
        {
            Some(session) => {
                scans::made_folders(&mut *self.store.connection().await?, caller.tenant(), session).await?
            }
            None => Vec::new(),
        };
        let (guard, judged, request) = (Arc::clone(&self.guard), Arc::clone(call), tracing::Span::current());
        let outbound = tenant_policy.outbound.clone().filter(|_| session.is_some());
        let bytes = scripts.bytes();
        let work = move || {
            let digest = |folder: &str| key.digest(Digested::Text, [folder]);
            let was_made = |folder: &str| {
                judged.made_folders.iter().any(|it| it == folder)
                    || (!made_in_session.is_empty() && made_in_session.contains(&digest(folder)))
            };
            let (tool, only_logs) = (judged.tool_name.as_ref(), on_block == OnBlock::Log);
            let folders = KnownFolders { was_made: &was_made, kept: &judged.kept_folders };
            let scan = request.in_scope(|| guard.scan((&script_policy, folders), &scripts, tool, only_logs));
            let made = scan
                .report
                .made_folders
                .iter()
                .filter(|_| session.is_some())
                .map(|folder| digest(folder))
                .collect();
            (scan, made, outbound.is_some_and(|outbound| scripts.can_reach_beyond(outbound.host_patterns())))
        };
        let (scan, made_folders, can_leave) = self.within_limits(caller.tenant(), bytes, work).await?;
        destinations.has_outside_host |= can_leave;

        let record = ScanRecord {
            decision: scan.report.decision,
            duration_us: scan.micros,
            intercepted: scan.intercepted,
            log_only: scan.log_only,
            made_folders,
            policy,
            risk_level: scan.report.risk_level,
            rule_ids: scan.report.rule_ids().into_iter().map(str::to_owned).collect(),
            sanitized: scan.report.sanitized,
            script,
            tool_name: call.tool_name.clone(),
        };
        let check = CallCheck {
            policy: Arc::clone(tenant_policy),
            scan: record,
            on_block,
            destinations,
            since: call.since,
        };
        Ok(Judged { scan: Scan { has_tool_rules, ..scan }, check: check.into(), input })
    }

    /// Runs a scan of so many bytes once there is memory for it and, if it is large, a core.
    async fn within_limits<T: Send + 'static>(
        &self,
        tenant: &Tenant,
        bytes: usize,
        scan: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        memory_budget::hold_at_least(Purpose::Work, bytes * WORK_A_BYTE).await?;
        if bytes <= SMALL_SCRIPT_BYTES {
            return off_thread(scan).await;
        }
        let permit = self.large_scans.take(tenant, 1).await?;
        on_its_own_thread(move || (scan(), permit).0).await
    }

    async fn confirm(
        &self,
        (caller, session): (&Caller, Option<Uuid>),
        call: &ToJudge,
        judged: &Judged,
    ) -> Result<Confirmed> {
        let check = Arc::clone(&judged.check);
        if let (OnBlock::Ask, Some(session), Some(tool_name)) =
            (check.on_block, session, call.tool_name.clone())
        {
            let reasons = judged.scan.report.findings.iter().map(|finding| finding.message.clone()).collect();
            let (input, life_seconds) = (judged.input.clone(), self.settings.approvals.ttl_seconds.get());
            return self
                .sequencer
                .try_edit(caller, Hold { session, check, tool_name, input, reasons, life_seconds })
                .await;
        }
        let review = call.review.filter(|_| check.on_block == OnBlock::Refuse);
        let gate = move |at: Snapshot<'_>, session: Option<&Session>| match check_call(at, session, &check) {
            Ok(ruling) => Ok(Logged(reviewed(ruling, review, at))),
            Err(current) => Ok(Unlogged(current)),
        };
        Ok(self
            .sequencer
            .try_record((caller, session), Otherwise::Hints, gate)
            .await?
            .map(|logged| logged.map(|checked| (checked, None))))
    }

    /// In the list of tools, and in the guard's own log.
    async fn write_down(&self, caller: &Caller, call: &Arc<ToJudge>, scan: &Scan) -> Result<()> {
        if let Some(name) = &call.tool_name {
            let arguments =
                if let Subject::Arguments(arguments) = &call.subject { arguments } else { &Value::Null };
            let parsed = arguments.as_str().and_then(|text| serde_json::from_str(text).ok());
            self.seen_tools
                .note(caller.tenant(), &[(name.as_str(), parsed.as_ref().unwrap_or(arguments))])
                .await;
        }
        if self.guard.keeps_a_log() {
            let (guard, scan, call) = (Arc::clone(&self.guard), scan.clone(), Arc::clone(call));
            if let Err(error) = off_thread(move || guard.log(&scan, call.tool_name.as_ref())).await? {
                tracing::error!("{error:#}");
            }
        }
        Ok(())
    }
}

impl ToJudge {
    /// Its own, and those of the tools that its scripts call.
    fn destinations(&self, scripts: &Scripts, policy: &TenantPolicy) -> Destinations {
        let mut all = Destinations::default();
        let rules = self.tool_name.as_ref().map(|tool| policy.rules_for(tool.as_str())).unwrap_or_default();
        if rules.has_destinations() {
            all.add(&rules, policy.outbound(), self.arguments().as_ref());
        }
        for (tool, arguments) in scripts.inner_calls() {
            all.add(&policy.rules_for(tool), policy.outbound(), arguments);
        }
        all
    }

    fn arguments(&self) -> Option<Value> {
        match &self.subject {
            Subject::Script(input) => Some(input.as_str().into()),
            Subject::Arguments(Value::String(json)) => sole_reading(json),
            Subject::Arguments(arguments) => Some(arguments.clone()),
        }
    }

    /// A model that repeats an approved call may space it and order it differently.
    fn input(&self, on_block: OnBlock) -> String {
        match (on_block == OnBlock::Ask).then(|| self.arguments()).flatten() {
            Some(mut arguments @ Value::Object(_)) => {
                arguments.sort_all_objects();
                arguments.to_string()
            }
            _ => self.subject.text().into_owned(),
        }
    }
}

/// A hint only: a script without any of these words is judged as if its session had made no folder.
fn may_delete(input: &str) -> bool {
    ["rm", "emove", "delete", "rimraf"].iter().any(|word| input.contains(word))
}

/// A caller's own reviewer can settle a script that needs review, and nothing else. That is logged like any approval.
fn reviewed(
    mut ruling: Ruling<CheckedCall>,
    review: Option<Outcome>,
    at: Snapshot<'_>,
) -> Ruling<CheckedCall> {
    if let Some(decision) = review.filter(|_| ruling.value.scan.decision == Decision::NeedsReview) {
        let id = Uuid::now_v7();
        ruling.value.scan.intercepted = decision == Outcome::Deny;
        ruling.records.pop();
        ruling.records.extend([
            Record::Scan(ruling.value.scan.clone()),
            Record::ApprovalRequest { expires_at: at.now, id },
            Record::ApprovalDecide { decision, id, subject: None },
        ]);
        ruling.records.extend((decision == Outcome::Allow).then_some(Record::ApprovalUse { id }));
    }
    ruling
}
