import type { Verdict } from "../../policy/index.js";
import type { LaneRead, LaneStore, ReadRequest } from "../contract/index.js";
import { KeptRequests } from "../kept-requests.js";
import { type PackedLane, unpackLane } from "../unpack-lane.js";
import { column, type Database, Distinct } from "./database.js";

/** The two parts of a poll's `seen`. */
function placeOf(seen: string | null): [snapshot: string | null, wakeFromMs: string] {
  const [snapshot, wakeFromMs = "0"] = seen?.split(" ") ?? [];
  return [snapshot || null, wakeFromMs];
}

/** Lanes on PostgreSQL. The work is in functions/lanes.ts. */
export function postgresLanes(db: Database): LaneStore {
  return {
    poll({ workerId, leaseMs, room, seen, only }) {
      const [snapshot, wakeFromMs] = placeOf(seen);
      const where = {
        seen: snapshot,
        wake_from: wakeFromMs,
        only_from: only?.fromMs,
        only_standing: only?.standing,
        except_accounts: only?.exceptAccounts,
      };
      return db.callJson("poll", { worker: workerId, offset_ms: db.clock.offsetMs, lease_ms: leaseMs, room, ...where });
    },

    passesOver: (workerId, seen) => db.value("select hookwright.passes_over($1, $2, $3)", [workerId, ...placeOf(seen)]),

    async renew(workerId, leases, leaseMs) {
      const rows = await db.call<{ id: number }>("renew", {
        worker: workerId,
        ids: column(leases, (lease) => lease.endpointId),
        epochs: column(leases, (lease) => lease.epoch),
        offset_ms: db.clock.offsetMs,
        lease_ms: leaseMs,
      });
      return rows.map(({ id }) => id);
    },

    async read(requests, nowMs) {
      const rows = await db.call<PackedLane<string> & { place: number }>("read_lanes", {
        endpoints: column(requests, (request) => request.endpointId),
        retries: column(requests, (request) => Number(request.retries)),
        after_dues: column(requests, (request) => request.afterDueMs),
        after_seqs: column(requests, (request) => request.afterSeq),
        limits: column(requests, (request) => request.limit),
        max_bytes: column(requests, (request) => request.maxBodyBytes),
        except: column(requests, (request) => `{${request.except}}`),
        now: nowMs,
      });
      const reads: LaneRead[] = new Array(requests.length);
      // pg holds on to its last result, so the rows are taken out of it for their text to be collected while young.
      for (const { place, revision, fields, bodies } of rows.splice(0)) {
        const { endpointId } = requests[place - 1] as ReadRequest;
        const deliveries = unpackLane(endpointId, fields, bodies === null ? null : Buffer.from(bodies));
        reads[place - 1] = { revision, deliveries };
      }
      return reads;
    },

    settle({ lanes, attempts, endings, retries, blockages }, nowMs) {
      const texts = new Distinct<string>();
      const requests = new KeptRequests();
      const verdicts = new Distinct<Verdict>();
      return db.callJson("settle", {
        now: nowMs,
        lane_ids: column(lanes, (lane) => lane.endpointId),
        lane_epochs: column(lanes, (lane) => lane.epoch),
        lane_firsts: column(lanes, (lane) => lane.first),
        lane_lasts: column(lanes, (lane) => lane.last),
        lane_standings: column(lanes, (lane) => lane.standing),
        lane_lowest: column(lanes, (lane) => lane.lowestDueMs),
        lane_releases: column(lanes, (lane) => lane.releaseAtMs),
        lane_states: JSON.stringify(lanes.map((lane) => lane.state)),
        attempt_endpoints: column(attempts, (attempt) => attempt.endpointId),
        attempt_seqs: column(attempts, (attempt) => attempt.seq),
        attempt_starts: column(attempts, (attempt) => attempt.startedMs),
        attempt_durations: column(attempts, (attempt) => attempt.durationMs),
        attempt_statuses: column(attempts, ({ exchange }) => exchange.status),
        attempt_requests: column(attempts, (attempt) => texts.placeOf(requests.digestOf(attempt))),
        attempt_batch_ids: column(attempts, ({ exchange }) => texts.placeOf(exchange.batchId ?? null)),
        attempt_headers: column(attempts, ({ exchange }) => texts.placeOf(exchange.responseHeaders)),
        attempt_bodies: column(attempts, ({ exchange }) => texts.placeOf(exchange.responseBody)),
        attempt_failures: column(attempts, ({ exchange }) => texts.placeOf(exchange.failure)),
        attempt_errors: column(attempts, (attempt) => texts.placeOf(attempt.error)),
        attempt_public_errors: column(attempts, ({ exchange }) => texts.placeOf(exchange.publicError)),
        end_endpoints: column(endings, (ending) => ending.endpointId),
        end_dues: column(endings, (ending) => ending.dueMs),
        end_seqs: column(endings, (ending) => ending.seq),
        end_times: column(endings, (ending) => ending.endedMs),
        end_durations: column(endings, (ending) => ending.durationMs),
        end_bands: column(endings, (ending) => ending.band),
        end_verdicts: column(endings, (ending) => verdicts.placeOf(ending.verdict)),
        end_readings: column(endings, (ending) => ending.readingAtMs),
        end_starts: column(endings, ({ attempt }) => attempt?.startedMs ?? null),
        end_statuses: column(endings, ({ attempt }) => attempt?.exchange.status ?? null),
        end_requests: column(endings, ({ attempt }) => attempt && texts.placeOf(requests.digestOf(attempt))),
        end_batch_ids: column(endings, ({ attempt }) => texts.placeOf(attempt?.exchange.batchId ?? null)),
        end_headers: column(endings, ({ attempt }) => attempt && texts.placeOf(attempt.exchange.responseHeaders)),
        end_bodies: column(endings, ({ attempt }) => attempt && texts.placeOf(attempt.exchange.responseBody)),
        verdicts: verdicts.json(),
        texts: texts.json(),
        requests: JSON.stringify(requests.all()),
        retries: JSON.stringify(retries),
        blockages: JSON.stringify(blockages),
      });
    },
  };
}
