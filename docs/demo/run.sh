#!/usr/bin/env bash
# Starts trigate on the demo corpus, in a data folder of its own, and prints commands to try.
# Usage: run.sh TRIGATE_BINARY. LISTEN and DEMO_DIR change the address and the folder.
set -euo pipefail

trigate=$1
demo=$(dirname "$0")
data=${DEMO_DIR:-.trigate-demo}

# The demo's documents must never land in a real database.
unset DATABASE_URL
export TRIGATE_SERVER__DATA_DIR=$data
TRIGATE_ADMIN_KEY=demo-$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
export TRIGATE_ADMIN_KEY

"$trigate" import "$demo/corpus" --tuples "$demo/tuples.csv"

print_tour() {
  cat <<TOUR

Paste these into another terminal. Ctrl-C here stops trigate. The API is at $1/docs/

KEY=$TRIGATE_ADMIN_KEY
post() { curl -sS "$1\$2" -H "Authorization: Bearer \$1" -d "\$3"; echo; }

# 1. Open a session for Alice, and search. She is on the deal team, so she finds the deal.
TOKEN=\$(post \$KEY /session/create '{"principal_id": "alice"}' | grep -o 'tgs_[0-9a-f]*')
post \$TOKEN /retrieve '{"query": "When does the acquisition close?"}'

# 2. Take her off the team, in mid-conversation.
post \$KEY /tuples '{"deletes": [{"subject": "user:alice", "relation": "member", "object": "group:deal-team"}]}'

# 3. Before the next model call, the document is evicted.
post \$TOKEN /session/revalidate '{}'

# 4. An answer that still cites it loses that sentence.
post \$TOKEN /answer/verify '{"answer": "It closes on 14 May [deals/heron.md]. Ask your manager for more."}'

# 5. Every step is in the log, and the log is whole.
psql "\$($2 db url)" -c 'SELECT seq, principal, action, object_id, decision, reason_path FROM audit_log WHERE gate > 0'
$2 audit verify
TOUR
}

command=$(printf '%q --data-dir %q' "$(realpath "$trigate")" "$(realpath "$data")")
exec "$trigate" serve --listen "${LISTEN:-127.0.0.1:8080}" > >(
  while read -r line; do
    echo "$line"
    case $line in *'listening on '*) print_tour "${line##* }" "$command" ;; esac
  done
)
