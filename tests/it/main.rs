//! Every test here drives the real binary over HTTP, on a database of its own in a real Postgres.
//! They share one test binary, because linking is slow.

#![expect(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking, and so do its helpers")]

mod agent;
mod answers;
mod audience;
mod audit;
mod auth;
mod chaos;
mod clock;
mod commands;
mod connections;
mod connectors;
mod doctor;
mod documents;
mod engine;
mod files;
mod fuzz;
mod import;
mod input;
mod layers;
mod losses;
mod managed;
mod manual;
mod messages;
mod model;
mod otlp;
mod overload;
mod permissions;
mod policy;
mod pooler;
mod private_postgres;
mod releases;
mod replicas;
mod revoked_text;
mod scale;
mod scenarios;
mod scim;
mod scripts;
mod search;
mod sequencer;
mod sessions;
mod sign_in;
mod support;
mod sync;
mod telemetry;
mod two_worlds;
mod vectors;
mod words;
