import type { DeliveryFacts, DeliveryRecord, LogPages, LogQuery } from "../contract/index.js";
import { directed, newestFirst, orderOf, queuesOf } from "../contract/index.js";
import { latestAttempts } from "../portable/attempts.js";
import { DELIVERIES } from "../portable/event-pages.js";
import { type Statements, withPrefixes } from "./connection.js";
import type { Database } from "./database.js";
import { sqliteLogCounts, typesOf } from "./log-counts.js";
import { portableRows } from "./runner.js";

const WAITING_RUN = `
select created_ms as createdMs, seq, endpoint_id as endpointId, type, iif(queue = 'held', 'held', 'pending') as status,
  null as reason, due_ms as dueMs, null as endedMs
from hookwright_pending indexed by hookwright_pending_log
where endpoint_id = @id and queue = @queue and (@type is null or type = @type) and created_ms >= @sinceMs
  and (created_ms, seq) <= (@createdMs, @seq) and (created_ms, seq, endpoint_id) < (@createdMs, @seq, @endpointId)
order by created_ms desc, seq desc limit @limit`;

const ACCOUNT_RUN = `
select created_ms as createdMs, seq, endpoint_id as endpointId, type, status, reason, null as dueMs, ended_ms as endedMs
from hookwright_finished indexed by hookwright_finished_account
where account_id = @accountId and status = @status and type = @type and created_ms >= @sinceMs
  and (created_ms, seq, endpoint_id) < (@createdMs, @seq, @endpointId)
order by created_ms desc, seq desc, endpoint_id desc limit @limit`;

const ENDPOINT_RUN = `
select created_ms as createdMs, seq, endpoint_id as endpointId, type, status, reason, null as dueMs, ended_ms as endedMs
from hookwright_finished
where endpoint_id = @id and +account_id = @accountId and status = @status and type = @type and created_ms >= @sinceMs
  and (created_ms, seq) <= (@createdMs, @seq) and (created_ms, seq, +endpoint_id) < (@createdMs, @seq, @endpointId)
order by created_ms desc, seq desc limit @limit`;

const FACTS = withPrefixes(`
select v.id as eventId, v.correlation_id as correlationId, e.status as endpointStatus,
  coalesce(e.key, (select endpoint_key from hookwright_calls where seq = @seq)) as endpointKey,
  coalesce(a.total, 0) as attemptCount, a.status as lastStatus, a.error as lastError, a.public_error as lastPublicError
from hookwright_events v
left join hookwright_endpoints e on e.id = @endpointId
left join (${latestAttempts("@seq", "@endpointId", "@type", "@createdMs", "1")}) a
where v.seq = @seq`);

const BODIES = "select seq, body from hookwright_events where seq in (select value from json_each(?))";

/** Collects the newest rows of several runs. Once it is full, later runs are asked only for rows that could get in. */
class Page {
  rows: DeliveryRecord[] = [];
  readonly #query: LogQuery;

  constructor(query: LogQuery) {
    this.#query = query;
  }

  addRun(sql: Statements, statement: string, run: object): void {
    const { accountId, type, before, limit } = this.#query;
    const sinceMs = this.rows[limit - 1]?.createdMs ?? this.#query.sinceMs;
    const rows = sql.rows<DeliveryRecord>(statement, { accountId, type, sinceMs, limit, ...before, ...run });
    if (rows.length > 0) this.rows = [...this.rows, ...rows].sort(orderOf(newestFirst, this.#query)).slice(0, limit);
  }
}

/** Pages of the delivery log, on SQLite. */
export function sqliteLogPages(db: Database): LogPages {
  return {
    ...sqliteLogCounts(db),
    bodies: (seqs) => db.read((sql) => sql.rows(BODIES, JSON.stringify(seqs))),
    waiting: (query) => db.read((sql) => waiting(sql, query)),
    finished: (query) => db.read((sql) => finished(sql, query)),
    ofEvents: (events, statuses) =>
      db.read((sql) =>
        events
          .flatMap(({ endpointIds, createdMs, seq, type }) =>
            portableRows<DeliveryRecord>(sql, DELIVERIES, [endpointIds, createdMs, seq, type]),
          )
          .filter(({ status }) => statuses?.includes(status) ?? true),
      ),
    facts: (refs) => db.read((sql) => refs.map((ref) => sql.first<DeliveryFacts>(FACTS, ref))),
  };
}

function waiting(sql: Statements, query: LogQuery): DeliveryRecord[] {
  // Only the endpoints with the newest rows can be on the page, so the rest cost one probe each.
  const runs = sql.rows<{ id: number; queue: string }>(
    `select id, queue from (
       select e.id, q.value as queue, (
         select printf('%016d%016d', created_ms, seq) from hookwright_pending indexed by hookwright_pending_log
         where endpoint_id = e.id and queue = q.value and (@type is null or type = @type) and created_ms >= @sinceMs
           and (created_ms, seq) <= (@createdMs, @seq) and (created_ms, seq, endpoint_id) < (@createdMs, @seq, @endpointId)
         order by created_ms desc, seq desc limit 1
       ) as newest
       from hookwright_endpoints e cross join json_each(@queues) q
       where e.account_id = @accountId and e.status <> 'removed' and (@only is null or e.id = @only)
       order by newest desc, e.id desc limit @limit
     ) where newest is not null`,
    { ...query, ...query.before, only: query.endpointId, queues: JSON.stringify(queuesOf(query.statuses)) },
  );
  const page = new Page(query);
  for (const run of runs) page.addRun(sql, WAITING_RUN, run);
  return page.rows;
}

function finished(sql: Statements, query: LogQuery): DeliveryRecord[] {
  const page = new Page(query);
  const id = query.endpointId;
  for (const status of query.statuses) {
    for (const type of typesOf(sql, query, status)) {
      page.addRun(sql, directed(id === null ? ACCOUNT_RUN : ENDPOINT_RUN, query), { id, status, type });
    }
  }
  return page.rows;
}
