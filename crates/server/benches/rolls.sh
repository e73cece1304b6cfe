#!/usr/bin/env bash
# Prints how many rolls a second the BCDice API serves, alone and while odds are being worked out.
# Needs wrk and curl. PORT and DURATION (in seconds) may be set, and DELVEKIT to skip the build.
set -euo pipefail
cd "$(dirname "$0")/../../.."

url=http://127.0.0.1:${PORT:=4780}
roll="$url/v2/game_system/DiceBot/roll?command=2D6%2B3%3E%3D10"
heavy='{"system":"DiceBot","command":"200D10000","sample":100000}'

if [[ -z ${DELVEKIT:-} ]]; then
    cargo build --release --bin delvekit
    DELVEKIT=${CARGO_TARGET_DIR:-target}/release/delvekit
fi

data=$(mktemp -d)
"$DELVEKIT" serve --host 127.0.0.1 --port "$PORT" --no-open --data "$data" >/dev/null &
server=$!
trap 'kill $server; wait; rm -r "$data"' EXIT
curl --silent --fail --retry 10 --retry-connrefused --retry-delay 1 --output /dev/null "$roll"

measure() {
    echo "$1"
    wrk --threads 1 --connections 32 --duration "${DURATION:-10}s" --latency "$roll" >"$data/wrk"
    grep -E '50%|99%|Requests/sec' "$data/wrk"
    ! grep -E 'Non-2xx|Socket errors' "$data/wrk"
}

measure "Rolls alone"

while [[ ! -e $data/done ]]; do
    curl --silent --show-error --fail --output /dev/null "$url/api/dice/odds" \
        --header 'Content-Type: application/json' --data "$heavy"
done &
odds=$!
measure "Rolls during heavy odds"
touch "$data/done"
wait $odds
