import { type Evidence, groupBy, logKey } from "../evidence.js";
import type { Operations } from "../operator.js";
import { isErased, type Round } from "../operator-plan.js";
import type { Arrival } from "../receiver.js";

/** Each round has one replay and one backfill, whose counts are borne out by the log and by the receiver. */
export function replaysCountExactly({ operations }: Evidence): string[] {
  const byEndpoint = groupBy(operations.arrivals, ({ endpoint }: Arrival) => endpoint);
  return operations.rounds.flatMap((round: Round) =>
    [round.first, round.second].flatMap((endpoint: string) =>
      judgeReplay({ ...operations, arrivals: byEndpoint.get(endpoint) ?? [] }, round, endpoint),
    ),
  );
}

/** `arrivals` are the endpoint's own. */
function judgeReplay({ replays, arrivals, log }: Operations, round: Round, endpoint: string): string[] {
  const own = replays.filter(({ filter }) => filter.endpoint === endpoint);
  const [replay] = own;
  if (replay === undefined || own.length > 1) return [`${endpoint} has ${own.length} replays`];

  const acceptedBefore = endpoint === round.first ? 1 : 0;
  const accepted = arrivals.filter((each: Arrival) => each.answer === 200);
  const byEvent = groupBy(accepted, ({ n }: Arrival) => n);
  let [erased, logged, unsent] = [0, 0, 0];
  for (let n = 0; n < round.events; n++) {
    const seen = byEvent.get(n) ?? [];
    const answers = (seen[0] && log.get(logKey(seen[0]))?.answers) ?? [];
    const again = answers.filter((answer: number | null) => answer === 200).length - acceptedBefore;
    if (isErased(round, n)) erased += 1;
    else if (again === 0) unsent += 1;
    else if (again === 1 && seen.length > acceptedBefore) logged += 1;
    else return [`${n} was accepted by ${endpoint} ${seen.length} times, and logged [${answers.join(", ")}]`];
  }

  // An erased event was either sent or cancelled, and the log no longer says which.
  const { count, pending, sent, failed, cancelled } = replay;
  const mayBeUnsent = round.race === "cancel" && endpoint === round.first;
  const exact =
    count === round.events &&
    pending === 0 &&
    failed === 0 &&
    sent >= logged &&
    sent <= logged + erased &&
    (mayBeUnsent || unsent === 0);
  const counts = JSON.stringify({ count, pending, sent, failed, cancelled });
  return exact
    ? []
    : [`${endpoint} counts ${counts}, with ${logged} logged as sent, ${unsent} unsent and ${erased} erased`];
}

/** An erased event is out of the log, has left no body or attempt behind, and is not sent again. */
export function erasedStaysErased({ operations }: Evidence): string[] {
  const { rounds, arrivals, log, silentFromMs, strayRows } = operations;
  const byEndpoint = new Map(
    rounds.flatMap((round: Round) => [
      [round.first, round],
      [round.second, round],
    ]),
  );
  const violations = arrivals.flatMap((arrival: Arrival) => {
    const { n, endpoint, createdMs } = arrival;
    const round = byEndpoint.get(endpoint) as Round;
    if (!isErased(round, n)) return [];
    if (log.has(logKey(arrival))) return `${n} was erased, and is still in the log of ${endpoint}`;
    return createdMs > (silentFromMs.get(round.number) ?? 0) ? `${n} was sent to ${endpoint} after it was erased` : [];
  });
  return strayRows > 0 ? [...violations, `${strayRows} rows outlived their erasure`] : violations;
}
