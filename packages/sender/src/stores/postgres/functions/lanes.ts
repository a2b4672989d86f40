import { BULK_MS, bulkPart, NO_REQUEST, PARKED_MS, readLimit } from "../../contract/index.js";
import { REQUEST_IN_USE_MS } from "../../kept-requests.js";
import { ofLane } from "../../portable/lane-row.js";
import { ENVELOPE, ENVELOPE_BYTES } from "../envelopes.js";
import { UNSEEN_INTAKE } from "./intake.js";
import { BY_INDEX } from "./plans.js";

/** The rows that read_lanes takes for the request `r`. Each of its two conditions goes by an index of its own. */
const due = (condition: string): string => `
        select * from hookwright.pending
        where ${condition} and endpoint_id = r.id and (due_ms, seq) > (r.due_ms, r.seq) and due_ms <= p_now + ${bulkPart("r.due_ms")}
          and (r.known = '{}' or seq not in (select unnest(r.known::bigint[])))
        order by due_ms, seq limit ${readLimit("r.most", "r.id", "r.due_ms", "hookwright.")}`;

/** For settle: the earliest due time of the lane's live deliveries, or of its bulk ones. */
const nextDue = (fromMs: number, toMs: number): string => `(
          select due_ms - ${fromMs} from hookwright.pending
          where endpoint_id = l.endpoint_id and due_ms >= greatest(least(l.floor_ms, u.lowest_ms), 0) + ${fromMs} and due_ms < ${toMs}
          order by due_ms limit 1
        )`;

/** The wake-up `n` is for a free lane, or one of the worker's own. */
const IS_WORKERS_WAKEUP = `coalesce((${ofLane("owner", "n.endpoint_id")}), p_worker) = p_worker`;

/** A worker's operations. Each is one statement, so a worker that freezes keeps no lock. */
export const laneFunctions: string = `
-- p_seen is the snapshot of the last complete poll. Wake-ups that it could see are passed over, dead rows included,
-- while those of a transaction that was open then are still found however late it commits. p_wake_from does
-- the same for the dead entries that each lease leaves in the index of wake times.
create function hookwright.poll(
  p_worker text, p_offset_ms bigint, p_lease_ms integer, p_room integer, p_seen pg_snapshot, p_wake_from bigint,
  p_only_from bigint, p_only_standing integer, p_except_accounts text[]
) returns text language plpgsql ${BY_INDEX} as $$
declare
  v_now bigint := hookwright.now_ms() + p_offset_ms;
  v_seen pg_snapshot := pg_current_snapshot();
  v_rows tid[];
  v_woken integer[];
  v_locked integer[];
  v_due tid[];
  v_wake_from bigint;
  v_wakeups json := '[]';
  v_claims json := '[]';
begin
  select array_agg(w.ctid), array_agg(distinct w.endpoint_id) into v_rows, v_woken
  from (
    select n.* from (
      select ctid, endpoint_id from hookwright.wakeups where xid >= coalesce(pg_snapshot_xmax(p_seen), '0')
      union all
      select ctid, endpoint_id from hookwright.wakeups where xid = any (array(select pg_snapshot_xip(p_seen)))
    ) n
    where ${IS_WORKERS_WAKEUP}
    limit 20000
  ) w;

  if v_rows is not null then
    -- The lock orders this against a release, which reads the lane's next due time after taking the same lock.
    v_locked := array(
      select id from unnest(v_woken) id, lateral (${ofLane("", "id", "coalesce(owner, p_worker) = p_worker")} for no key update skip locked) l
    );
    if cardinality(v_rows) = 20000 or cardinality(v_locked) < cardinality(v_woken) then v_seen := p_seen; end if;
    with taken as (
      delete from hookwright.wakeups
      where ctid = any (v_rows) and (endpoint_id in (select unnest(v_locked))) is true
      returning endpoint_id, due_ms, changed
    ), news as (
      select endpoint_id, min(due_ms) as due_ms, bool_or(changed) as changed from taken group by endpoint_id
    ), noted as (
      update hookwright.lanes l
      set floor_ms = least(l.floor_ms, n.due_ms), stamped_ms = greatest(l.stamped_ms, v_now),
        wake_ms = case when l.owner is null then least(l.wake_ms, v_now) else l.wake_ms end
      from news n where l.ctid = (${ofLane("ctid", "n.endpoint_id")}) and (l.owner is null or n.due_ms < l.floor_ms)
    )
    select coalesce(json_agg(json_build_object('endpointId', n.endpoint_id, 'dueMs', n.due_ms, 'changed', n.changed)), '[]')
    into v_wakeups from news n
    where (${ofLane("owner", "n.endpoint_id")}) = p_worker;
  end if;

  -- The next poll starts a second back, for releases that are still being committed.
  select array_agg(d.ctid),
    case when p_only_from is not null then p_wake_from when count(*) < p_room then v_now - 1000 else coalesce(min(d.wake_ms) - 1000, p_wake_from) end
  into v_due, v_wake_from
  from (
    select ctid, wake_ms from hookwright.lanes l
    where wake_ms between greatest(p_only_from, p_wake_from) and v_now and (p_only_from is null or standing >= p_only_standing
      and (select account_id from hookwright.endpoints where id = l.endpoint_id) <> all (p_except_accounts)) is true
    order by wake_ms limit p_room for no key update skip locked
  ) d;
  if v_due is not null then
    with before as materialized (
      select endpoint_id, owner from hookwright.lanes where ctid = any (v_due)
    ), claimed as (
      update hookwright.lanes l
      set owner = p_worker, wake_ms = v_now + p_lease_ms, stamped_ms = greatest(l.stamped_ms, v_now),
        epoch = case when l.owner = p_worker then l.epoch else l.epoch + 1 end,
        settled = case when l.owner = p_worker then l.settled else 0 end
      where l.ctid = any (v_due)
      returning l.*, l.endpoint_id in (select endpoint_id from before where owner is not null) as abandoned
    )
    select json_agg(json_build_object(
      'epoch', c.epoch, 'state', c.state, 'floorMs', c.floor_ms, 'abandoned', c.abandoned, 'standing', c.standing,
      'endpoint', json_build_object('id', e.id, 'accountId', e.account_id, 'key', e.key, 'kind', e.kind,
        'revision', e.revision, 'status', e.status, 'settings', e.settings::text, 'sealed', e.sealed,
        'createdMs', e.created_ms, 'removedMs', e.removed_ms)
    )) into v_claims
    from claimed c cross join lateral (select * from hookwright.endpoints where id = c.endpoint_id offset 0) e;
  end if;
  return json_build_object('nowMs', v_now, 'seen', concat(v_seen, ' ', v_wake_from), 'wakeups', v_wakeups, 'claims', v_claims,
    'intake', exists (${UNSEEN_INTAKE}));
end $$;

create function hookwright.passes_over(p_worker text, p_seen pg_snapshot, p_wake_from bigint)
returns boolean language plpgsql stable ${BY_INDEX} as $$
begin
  return exists (select from hookwright.lanes where wake_ms < p_wake_from) or exists (
    select from hookwright.wakeups n
    where xid < pg_snapshot_xmax(p_seen) and pg_visible_in_snapshot(xid, p_seen) and ${IS_WORKERS_WAKEUP}
  );
end $$;

-- The lock keeps each row where it is until the update, which goes by its place.
create function hookwright.renew(p_worker text, p_ids integer[], p_epochs bigint[], p_offset_ms bigint, p_lease_ms integer)
returns table (id integer) language plpgsql ${BY_INDEX} as $$
declare
  v_now bigint := hookwright.now_ms() + p_offset_ms;
  v_rows tid[] := array(
    select l.ctid from unnest(p_ids, p_epochs) mine (id, epoch),
      lateral (${ofLane("ctid", "mine.id", "epoch = mine.epoch and owner = p_worker")} for no key update) l
  );
begin
  return query
  update hookwright.lanes set wake_ms = v_now + p_lease_ms, stamped_ms = greatest(stamped_ms, v_now)
  where ctid = any (v_rows) returning endpoint_id;
end $$;

-- One row for each lane, as unpack-lane.ts reads it. p_except has one array literal a lane.
create function hookwright.read_lanes(
  p_endpoints integer[], p_retries boolean[], p_after_dues bigint[], p_after_seqs bigint[], p_limits integer[],
  p_max_bytes integer[], p_except text[], p_now bigint
) returns table (place bigint, revision integer, fields text, bodies text)
language plpgsql stable ${BY_INDEX} set work_mem = '64MB' as $$
begin
  return query
  select r.n, (select e.revision from hookwright.endpoints e where e.id = r.id), lane.fields, lane.bodies
  from unnest(p_endpoints, p_retries, p_after_dues, p_after_seqs, p_limits, p_max_bytes, p_except)
    with ordinality r (id, retries, due_ms, seq, most, max_bytes, known, n)
  cross join lateral (
    select
      string_agg(concat(
        p.seq, chr(10), p.due_ms, chr(10), p.attempts, chr(10),
        coalesce(p.turn, case when e.bytes > r.max_bytes then 'unread' end), chr(10),
        e.bytes, chr(10), e.id, chr(10), p.type, chr(10), e.trace_parent, chr(10),
        p.window_start_ms, chr(10), p.deadline_ms, chr(10), p.ordering_key, chr(10), p.queued_ms, chr(10)
      ), '') as fields,
      string_agg(${ENVELOPE}, '') filter (where p.turn is null and e.bytes <= r.max_bytes) as bodies
    from (
      select q.seq, q.due_ms, q.attempts, q.type, q.window_start_ms, q.deadline_ms, q.ordering_key, q.queued_ms,
        case
          when q.ordering_key is not null and hookwright.key_head(r.id, q.ordering_key) < q.seq then 'blocked'
          when q.queue = 'cancelled' then 'cancelled'
        end as turn
      from ((${due(`not r.retries and (attempts = 0 or due_ms >= ${BULK_MS}) is true`)}) union all (${due("r.retries and attempts > 0")})) q
    ) p
    left join lateral (
      select id, type, account_id, envelope_at, body, trace_parent, ${ENVELOPE_BYTES} as bytes
      from hookwright.events e where seq = p.seq offset 0
    ) e on true
  ) lane;
end $$;

-- Each p_<list>_* array is one column of a list in Settlement. An attempt's texts are places in p_texts.
create function hookwright.settle(
  p_now bigint, p_lane_ids integer[], p_lane_epochs bigint[], p_lane_firsts bigint[], p_lane_lasts bigint[],
  p_lane_lowest bigint[], p_lane_releases bigint[], p_lane_standings integer[], p_lane_states json,
  p_attempt_endpoints integer[], p_attempt_seqs bigint[], p_attempt_starts bigint[], p_attempt_durations integer[],
  p_attempt_statuses smallint[], p_attempt_requests integer[], p_attempt_batch_ids integer[], p_attempt_headers integer[],
  p_attempt_bodies integer[], p_attempt_failures integer[], p_attempt_errors integer[], p_attempt_public_errors integer[],
  p_end_endpoints integer[], p_end_dues bigint[], p_end_seqs bigint[], p_end_times bigint[], p_end_durations integer[],
  p_end_bands smallint[], p_end_verdicts integer[], p_end_readings bigint[], p_end_starts bigint[], p_end_statuses integer[],
  p_end_requests integer[], p_end_batch_ids integer[], p_end_headers integer[], p_end_bodies integer[], p_verdicts jsonb,
  p_texts jsonb, p_requests json, p_retries json, p_blockages json
) returns json language plpgsql ${BY_INDEX} as $$
declare
  -- p_now is old if the worker stood still, and polls do not look far back for a lane that has been released.
  v_latest bigint := greatest(p_now, hookwright.now_ms());
  v_owned integer[];
  v_fresh integer[];
  v_erasing boolean;
  v_ended record;
  v_retried record;
  v_late record;
begin
  -- The fence: only lanes still at the worker's epoch are written, and only with results that they have not had.
  select coalesce(array_agg(l.endpoint_id), '{}'), array_agg(l.endpoint_id) filter (where l.settled < mine.first),
    bool_or(l.erased_epoch = mine.epoch) is true
  into v_owned, v_fresh, v_erasing
  from unnest(p_lane_ids, p_lane_epochs, p_lane_firsts) mine (id, epoch, first)
  cross join lateral (
    ${ofLane("endpoint_id, settled, erased_epoch", "mine.id", "epoch = mine.epoch")} for no key update
  ) l;
  if v_fresh is null then return to_json(v_owned); end if;

  insert into hookwright.requests (endpoint_id, digest, request, until_ms)
  select r."endpointId", r.digest, r.request, r."startedMs" + ${REQUEST_IN_USE_MS}
  from json_to_recordset(p_requests) r ("endpointId" integer, digest text, request text, "startedMs" bigint)
  where (r."endpointId" in (select unnest(v_fresh))) is true and r."startedMs" > coalesce((
    select until_ms from hookwright.requests where endpoint_id = r."endpointId" and digest = r.digest and last_seq is null
  ), 0)
  on conflict (endpoint_id, digest) do update set until_ms = excluded.until_ms, last_seq = null;

  with retried as (
    update hookwright.pending p
    set due_ms = r."nextDueMs" + ${bulkPart("p.due_ms")}, attempts = r.attempts, window_start_ms = r."windowStartMs"
    from json_to_recordset(p_retries) r ("endpointId" integer, "dueMs" bigint, seq bigint, "nextDueMs" bigint,
      attempts integer, "windowStartMs" bigint, "durationMs" integer, band smallint)
    where (r."endpointId" in (select unnest(v_fresh))) is true
      and p.endpoint_id = any (array[r."endpointId"]) and p.due_ms = r."dueMs" and p.seq = r.seq
    returning p.endpoint_id, r."durationMs", r.band
  )
  select array_agg(endpoint_id) as endpoints, array_agg('retried'::text) as results, array_agg(p_now) as times,
    array_agg("durationMs") as durations, array_agg(band) as bands
  into v_retried from retried;

  perform hookwright.park(b."endpointId", b."orderingKey", b.seq, b."beforeSeq", p_now)
  from json_to_recordset(p_blockages) b ("endpointId" integer, "orderingKey" text, seq bigint, "beforeSeq" bigint)
  where (b."endpointId" in (select unnest(v_fresh))) is true;

  if cardinality(v_fresh) < cardinality(p_lane_ids) then
    p_end_endpoints := array(select case when id in (select unnest(v_fresh)) then id end from unnest(p_end_endpoints) id);
  end if;
  select * into v_ended from hookwright.end_deliveries(p_end_endpoints, p_end_dues, p_end_seqs, p_end_times,
    p_end_durations, p_end_bands, p_end_verdicts, p_verdicts, p_now, p_end_readings,
    p_end_starts, p_end_statuses, p_end_requests, p_end_batch_ids, p_end_headers, p_end_bodies, p_texts);

  insert into hookwright.attempts (seq, started_ms, endpoint_id, duration_ms, status, request, batch_id,
    response_headers, response_body, failure, error, public_error)
  select a.seq, a.started_ms, a.endpoint_id, a.duration_ms, a.status, p_texts ->> a.request, p_texts ->> a.batch_id,
    p_texts ->> a.headers, p_texts ->> a.body, p_texts ->> a.failure, p_texts ->> a.error, p_texts ->> a.public_error
  from (
    select * from unnest(p_attempt_endpoints, p_attempt_seqs, p_attempt_starts, p_attempt_durations, p_attempt_statuses,
      p_attempt_requests, p_attempt_batch_ids, p_attempt_headers, p_attempt_bodies, p_attempt_failures, p_attempt_errors,
      p_attempt_public_errors)
    union all
    -- Those of endings that found their row gone.
    select id, seq, started_ms, duration_ms, status, request, batch_id, headers, body, null, null, null
    from unnest(p_end_endpoints, p_end_seqs, p_end_starts, p_end_durations, p_end_statuses, p_end_requests, p_end_batch_ids,
      p_end_headers, p_end_bodies
    ) with ordinality e (id, seq, started_ms, duration_ms, status, request, batch_id, headers, body, ordinal)
    where cardinality(p_end_seqs) > coalesce(cardinality(v_ended.moved), 0)
      and request is not null and ordinal not in (select unnest(v_ended.moved))
  ) a (endpoint_id, seq, started_ms, duration_ms, status, request, batch_id, headers, body, failure, error, public_error)
  where (a.endpoint_id in (select unnest(v_fresh))) is true and (not v_erasing or exists (
    select from hookwright.events e, hookwright.delivery(a.endpoint_id, e.type, e.created_ms, e.seq) where e.seq = a.seq
  )) is true;

  -- Only when some ending found its row gone.
  select array_agg(id) as endpoints, array_agg('sent'::text) as results, array_agg(p_now) as times,
    array_agg(${NO_REQUEST.durationMs}) as durations, array_agg((${NO_REQUEST.band})::smallint) as bands
  into v_late
  from unnest(case when cardinality(p_end_seqs) > coalesce(cardinality(v_ended.results), 0) then (
    select hookwright.accept_late(array_agg(endpoint_id), array_agg(seq), p_now)
    from unnest(p_end_endpoints, p_end_seqs, p_end_verdicts) e (endpoint_id, seq, place)
    where p_verdicts -> place ->> 'status' = 'sent'
  ) end) id;

  update hookwright.lanes l
  set settled = u.last, state = u.state, standing = u.standing, stamped_ms = greatest(l.stamped_ms, p_now),
    (owner, floor_ms, wake_ms) = (
      select
        case when u.release_ms is null then l.owner end,
        case when u.release_ms is null then least(l.floor_ms, u.lowest_ms) else least(next.due_ms, p_now) end,
        case when u.release_ms is null then l.wake_ms when next.due_ms is not null then greatest(next.due_ms, u.release_ms, v_latest) end
      from (
        select case when u.release_ms is not null then least(${nextDue(0, BULK_MS)}, ${nextDue(BULK_MS, PARKED_MS)}) end as due_ms offset 0
      ) next
    )
  from rows from (unnest(p_lane_ids), unnest(p_lane_lowest), unnest(p_lane_releases), unnest(p_lane_lasts),
    unnest(p_lane_standings), json_array_elements_text(p_lane_states)
  ) u (id, lowest_ms, release_ms, last, standing, state)
  where l.ctid = (${ofLane("ctid", "u.id")}) and (u.id in (select unnest(v_fresh))) is true;

  perform hookwright.tally(v_ended.endpoints || v_retried.endpoints || v_late.endpoints,
    v_ended.results || v_retried.results || v_late.results, v_ended.times || v_retried.times || v_late.times,
    v_ended.durations || v_retried.durations || v_late.durations, v_ended.bands || v_retried.bands || v_late.bands);
  return to_json(v_owned);
end $$;
`;
