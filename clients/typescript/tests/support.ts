// A company's documents in the real gateway.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Client } from "trigate";

export const url = process.env.TRIGATE_URL ?? assert.fail("TRIGATE_URL must name a gateway");
export const key = process.env.TRIGATE_KEY ?? assert.fail("TRIGATE_KEY must be its admin key");
export const client = new Client(url, { key });
export const HERON = "The price of Heron is 40 million, to be paid in March.";

export async function admin(route: string, body: object) {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const response = await fetch(url + route, { method: "POST", headers, body: JSON.stringify(body) });
  assert.equal(response.status, 200, await response.text());
}

const viewer = (user: string, docs: string[]) =>
  docs.map((doc) => ({ subject: `user:${user}`, relation: "viewer", object: `doc:${doc}` }));

export const grant = (user: string, ...docs: string[]) => admin("/tuples", { writes: viewer(user, docs) });
export const revoke = (user: string, ...docs: string[]) => admin("/tuples", { deletes: viewer(user, docs) });

/** Someone new, who may read all but the payroll. */
export async function signIn() {
  const user = randomUUID();
  await grant(user, "heron", "canteen");
  return { user, session: await client.openSession(user) };
}

/** A session whose replies from the real gateway are changed on their way. */
export async function editedSession(edit: (body: object) => unknown) {
  const edited: typeof fetch = async (...request) => {
    const response = await fetch(...request);
    return new Response(JSON.stringify(edit((await response.json()) as object)), { status: response.status });
  };
  return new Client(url, { fetch: edited }).session((await signIn()).session.token);
}

await admin("/documents", {
  documents: [
    { id: "heron", text: HERON },
    { id: "payroll", text: "Salaries rise by three percent next year." },
  ],
});
