//! The names that are stored or hashed. They come from the names of Rust variants, so a renaming would change a format.
//! Each list here may grow, and may never lose a name.

use strum::VariantNames;

use super::{Call, DigestKey, Digested, Record};

fn assert_has(names: &[&str], pinned: &str) {
    let lost: Vec<_> = pinned.split_whitespace().filter(|name| !names.contains(name)).collect();
    assert!(lost.is_empty(), "stored logs use {lost:?}");
}

#[test]
fn calls_and_records_keep_their_names() {
    assert_has(
        Call::VARIANTS,
        "create_session renew_session close_session check_candidates search fetch context_full revalidate watch
         prepare_prompt verify_answer normalize_messages scan_script explain change_permissions change_documents
         stage_tuples claim_tuples begin_sync commit_sync repeat_commit change_source change_keys change_policy
         erase_user read_log refuse acknowledge_loss track_writers list_approvals decide_approval archive_log change_holds
         raise_alert sign_in sign_out",
    );
    assert_has(
        Record::VARIANTS,
        "retrieve context_hold evict cite recall explain normalize scan tuple_write tuple_delete list_replace
         barrier_write barrier_delete document_write document_keep document_delete user_suspend user_resume
         user_erase source_write policy_write key_create key_revoke session_create session_renew session_close
         log_read refusal loss_acknowledge tuple_claim writers_track document_recall document_retire source_defaults
         audience tell embed_remove approval_request approval_show approval_decide approval_use log_archive hold_place
         hold_release alert",
    );
}

#[test]
fn digests_keep_their_labels() {
    let labels = [
        (Digested::Text, "text"),
        (Digested::Document, "document"),
        (Digested::Content, "content"),
        (Digested::SampleKey, "lot"),
        (Digested::BarredUser, "barred_user"),
        (Digested::Passage, "passage"),
        (Digested::FingerprintKey, "fingerprint_key"),
        (Digested::Derivation, "derivation"),
        (Digested::Conversation, "conversation"),
        (Digested::ChatState, "chat_state"),
        (Digested::RecordOwner, "record_owner"),
    ];
    for (kind, label) in labels {
        assert_eq!(<&str>::from(kind), label);
    }
    let digest = DigestKey::new(&[b'k'; 64]).digest(Digested::Text, ["a", "b"]);
    assert_eq!(
        hex::encode(digest.bytes()),
        "ffe1ca0033b4788e471f45d643bd6f3b0994e9f673e87ab9a8f43e5fe303eded"
    );
}
