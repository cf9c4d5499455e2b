// The log's actions, in a reader's words.

/** By heading, then by action. */
export const ACTIONS = {
  Documents: {
    retrieve: "Retrieval",
    context_hold: "Context check",
    evict: "Eviction",
    cite: "Citation",
    recall: "History check",
    explain: "Explanation",
  },
  Agents: {
    session_create: "Session opened",
    session_renew: "Session renewed",
    session_close: "Session closed",
    scan: "Tool call scan",
    normalize: "Messages normalised",
  },
  Audiences: {
    audience: "Audience named",
    tell: "Audience check",
    embed_remove: "Images or links removed",
  },
  Approvals: {
    approval_request: "Approval requested",
    approval_show: "Held call shown",
    approval_decide: "Approval decided",
    approval_use: "Approval used",
  },
  Permissions: {
    tuple_write: "Permission written",
    tuple_delete: "Permission removed",
    tuple_claim: "Permission’s writers changed",
    writers_track: "Writers tracked from here on",
    list_replace: "List replaced",
    barrier_write: "Barrier written",
    barrier_delete: "Barrier removed",
    user_suspend: "User suspended",
    user_resume: "User resumed",
    user_erase: "User erased",
  },
  Content: {
    document_write: "Document written",
    document_keep: "Document unchanged",
    document_delete: "Document deleted",
    document_recall: "Earlier revisions recalled",
    document_retire: "Document retired",
    source_defaults: "Source’s defaults set",
    source_write: "Source updated",
  },
  Administration: {
    key_create: "Key created",
    key_revoke: "Key revoked",
    hold_place: "Hold placed",
    hold_release: "Hold released",
    alert: "Alert raised",
    log_archive: "Entries archived",
    policy_write: "Policy replaced",
    log_read: "Log read",
    refusal: "Caller refused",
    loss_acknowledge: "Loss of entries acknowledged",
  },
};

/** A call with no records has its own name as its action. */
const CALLS = {
  create_session: "Session opened",
  renew_session: "Session renewed",
  close_session: "Session closed",
  search: "Search",
  check_candidates: "Candidates checked",
  fetch: "Document fetched",
  context_full: "Refused: context full",
  revalidate: "Context rechecked",
  watch: "Context rechecked on a change",
  prepare_prompt: "Prompt prepared",
  verify_answer: "Answer checked",
  normalize_messages: "Messages normalised",
  scan_script: "Tool call scanned",
  list_approvals: "Held calls listed",
  decide_approval: "Approval decided",
  begin_sync: "Sync begun",
  commit_sync: "Sync committed",
};

const LABELS = new Map([...Object.values(ACTIONS), CALLS].flatMap((labels) => Object.entries(labels)));

/** @param {string} action Of a row or a call. One that is not listed here reads as its own name. */
export function actionLabel(action) {
  return LABELS.get(action) ?? action.charAt(0).toUpperCase() + action.slice(1).replaceAll("_", " ");
}
