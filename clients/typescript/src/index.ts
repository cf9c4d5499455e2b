export { Client, type ClientOptions, type Renewed, type SessionOptions } from "./client.js";
export type { Fetched, RetrievedDocument, Scan, Session, Turn, Verification } from "./session.js";
export { TrigateError } from "./wire.js";
