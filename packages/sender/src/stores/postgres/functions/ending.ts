import { BULK_MS, bulkPart, NO_REQUEST, PARKED_MS, QUEUED_AT } from "../../contract/index.js";
import { ROW_ATTEMPT } from "../../portable/attempts.js";
import { BY_INDEX } from "./plans.js";

/** The one way that a pending delivery ends, and the ordering keys that move on when it does. */
export const endingFunctions: string = `
-- The earliest delivery that still has this ordering key.
create function hookwright.key_head(p_endpoint integer, p_key text) returns bigint
language plpgsql stable ${BY_INDEX} set enable_sort = off as $$
begin
  return (
    select seq from hookwright.pending where endpoint_id = p_endpoint and ordering_key = p_key order by seq limit 1
  );
end $$;

-- Parks a key's due deliveries from p_seq on, a bounded number at a time, if an earlier one is still there.
create function hookwright.park(p_endpoint integer, p_key text, p_seq bigint, p_before_seq bigint, p_now bigint) returns void
language plpgsql ${BY_INDEX} set enable_sort = off as $$
begin
  if hookwright.key_head(p_endpoint, p_key) < p_seq then
    update hookwright.pending set due_ms = ${PARKED_MS}
    where (due_ms % ${BULK_MS} <= p_now) is true and ctid = any (array(
      select ctid from hookwright.pending
      where endpoint_id = p_endpoint and ordering_key = p_key and seq >= p_seq and seq < p_before_seq
      order by seq limit 2000
    ));
  end if;
end $$;

-- Adds to the hourly figures of endpoints and their accounts, in one order so that workers do not deadlock.
-- An upsert reads every version of its key that vacuum has had to leave. So each time a row's count passes a multiple
-- of 32, it moves to a new edition, and the newest edition is found first. Readers add up the rows of all editions.
create function hookwright.tally(
  p_endpoints integer[], p_results text[], p_times bigint[], p_durations integer[], p_bands smallint[]
) returns void language plpgsql ${BY_INDEX} set enable_sort = off as $$
begin
  with grouped as (
    select t.endpoint_id, t.at_ms / 3600000 * 3600000 as hour_ms, t.result collate "C", t.band,
      count(*) as count, sum(t.duration_ms) as total_ms
    from (select unnest(p_endpoints), unnest(p_results), unnest(p_times), unnest(p_durations), unnest(p_bands))
      t (endpoint_id, result, at_ms, duration_ms, band)
    group by 1, 2, 3, 4
  )
  insert into hookwright.tallies as old
  select s.*, coalesce((
    select edition from hookwright.tallies t
    where (t.account_id, t.endpoint_id, t.hour_ms, t.result, t.band) = (s.account_id, s.id, s.hour_ms, s.result, s.band)
    order by edition desc limit 1 for update
  ), '0')
  from (
    select e.account_id, owner.id, g.hour_ms, g.result, g.band, sum(g.count), sum(g.total_ms)
    from grouped g
    cross join lateral (select account_id from hookwright.endpoints where id = g.endpoint_id offset 0) e
    cross join lateral (values (g.endpoint_id), (0)) owner (id)
    group by 1, 2, 3, 4, 5 order by 1, 2, 3, 4, 5 offset 0
  ) s
  on conflict (account_id, endpoint_id, hour_ms, result, band, edition)
  do update set count = old.count + excluded.count, total_ms = old.total_ms + excluded.total_ms,
    edition = case when old.count % 32 + excluded.count >= 32 then pg_current_xact_id() else old.edition end;
end $$;

-- Moves the pending rows that are still there to finished, and writes down their verdicts. p_places says which of
-- p_verdicts is each row's. With p_promote_ms, ordering keys move on, which needs the lane's lock. Without it, a row is left
-- in the key's place for the owner to find. The results are the arguments of tally, which the caller runs last,
-- and the places in the arguments of the rows that were moved. From p_readings on, the arguments are a settlement's.
create function hookwright.end_deliveries(
  p_endpoints integer[], p_dues bigint[], p_seqs bigint[], p_times bigint[], p_durations integer[], p_bands smallint[],
  p_places integer[], p_verdicts jsonb, p_promote_ms bigint, p_readings bigint[] default null,
  p_starts bigint[] default null, p_statuses integer[] default null, p_requests integer[] default null,
  p_batch_ids integer[] default null, p_headers integer[] default null, p_bodies integer[] default null, p_texts jsonb default null,
  out endpoints integer[], out results text[], out times bigint[], out durations integer[], out bands smallint[], out moved bigint[]
) language plpgsql ${BY_INDEX} set enable_sort = off as $$
declare
  v record;
  v_key_endpoints integer[];
  v_keys text[];
  v_readings bigint[];
  v_accounts jsonb := (
    select jsonb_object_agg(id, account_id) from hookwright.endpoints
    where id = any (array(select distinct unnest(p_endpoints)))
  );
begin
  -- An array for each field of the verdicts, which is quicker to look into than JSON.
  select array_agg(status) as status, array_agg(reason) as reason, array_agg(outcome) as outcome, array_agg(tally) as tally,
    array_agg("deadLetter") as dead_letter, array_agg(failures) as failures, array_agg(replayed) as replayed
  into v from jsonb_to_recordset(p_verdicts)
    r (status text, reason text, outcome text, tally text, "deadLetter" boolean, failures jsonb, replayed text);

  with gone as (
    delete from hookwright.pending p
    using (
      select unnest(p_endpoints), unnest(p_dues), unnest(p_seqs), unnest(p_times), unnest(p_durations), unnest(p_bands),
        unnest(p_places), unnest(p_readings), unnest(p_starts), unnest(p_statuses), unnest(p_requests), unnest(p_batch_ids),
        unnest(p_headers), unnest(p_bodies), generate_series(1, cardinality(p_seqs)::bigint)
    ) e (endpoint_id, due_ms, seq, ended_ms, duration_ms, band, place, reading_ms,
      started_ms, response_status, request, batch_id, headers, body, ordinal)
    where p.endpoint_id = any (array[e.endpoint_id]) and p.due_ms = e.due_ms and p.seq = e.seq
    returning e.*, e.place + 1 as n, p.created_ms, p.type, p.ordering_key, p.correlation_id, p.replay_seq,
      p.queue <> 'cancelled' as real
  ), finished as (
    insert into hookwright.finished
      (created_ms, seq, ended_ms, endpoint_id, account_id, status, type, reason, correlation_id, counted_in, counted_as,
        ${ROW_ATTEMPT})
    select created_ms, seq, ended_ms, endpoint_id, v_accounts ->> endpoint_id::text, v.status[n], type, v.reason[n], correlation_id,
      case when replay_seq is not null and (v.replayed[n] = 'cancelled' or v.reason[n] = 'expired') then replay_seq end,
      case when replay_seq is not null then v.replayed[n] end,
      p_texts ->> request, p_texts ->> batch_id, p_texts ->> headers, p_texts ->> body, response_status,
      case when request is not null then duration_ms end, started_ms
    from gone where real
  ), placeholders as (
    insert into hookwright.pending (due_ms, seq, created_ms, endpoint_id, queue, type, ordering_key)
    select least(due_ms, ended_ms) - 1, seq, created_ms, endpoint_id, 'cancelled', type, ordering_key
    from gone where p_promote_ms is null and ordering_key is not null and real
  ), decided as (
    update hookwright.calls c set outcome = v.outcome[n], ended_ms = g.ended_ms
    from gone g where v.outcome[n] is not null and c.seq = any (array[g.seq]) and c.outcome is null
    returning c.seq
  ), noticed as (
    insert into hookwright.notices (kind, subject, due_ms) select 'outcome', seq, 0 from decided
  ), counted as (
    insert into hookwright.dead_letter_counts as old
    select endpoint_id, v.status[n] collate "C", count(*) from gone where real and v.dead_letter[n] group by 1, 2 order by 1, 2
    on conflict (endpoint_id, status) do update set count = old.count + excluded.count
  ), replayed as (
    insert into hookwright.replay_counts as old
    select replay_seq, v.replayed[n] collate "C", count(*), max(ended_ms) from gone where replay_seq is not null group by 1, 2 order by 1, 2
    on conflict (replay_seq, result) do update set count = old.count + excluded.count, last_ms = greatest(old.last_ms, excluded.last_ms)
  ), failed as (
    insert into hookwright.failure_counts as old
    select endpoint_id, ended_ms / 60000 * 60000, sum((v.failures[n] -> 'exhausted')::integer),
      sum((v.failures[n] -> 'rejected')::integer), sum((v.failures[n] -> 'unauthorized')::integer)
    from gone where real and v.failures[n] is not null group by 1, 2 order by 1, 2
    on conflict (endpoint_id, minute_ms) do update set exhausted = old.exhausted + excluded.exhausted,
      rejected = old.rejected + excluded.rejected, unauthorized = old.unauthorized + excluded.unauthorized
  )
  select * into v_key_endpoints, v_keys, v_readings, endpoints, results, times, durations, bands, moved
  from (
    select array_agg(endpoint_id), array_agg(ordering_key), array_agg(coalesce(reading_ms, p_promote_ms))
    from gone where ordering_key is not null
  ) keyed, (
    select array_agg(endpoint_id), array_agg(v.tally[n]), array_agg(ended_ms), array_agg(duration_ms), array_agg(band)
    from gone where real and v.tally[n] is not null
  ) tallied, (select array_agg(ordinal) from gone where real) places;

  if p_promote_ms is not null and v_keys is not null then
    update hookwright.pending p
    set due_ms = least(p_promote_ms, greatest(head.reading_ms, ${QUEUED_AT})) + ${bulkPart("p.queued_ms")}
    from (
      select k.endpoint_id, k.reading_ms, hookwright.key_head(k.endpoint_id, k.key) as seq
      from unnest(v_key_endpoints, v_keys, v_readings) k (endpoint_id, key, reading_ms) offset 0
    ) head
    where p.endpoint_id = any (array[head.endpoint_id]) and p.seq = head.seq
      and p.due_ms = case when head.seq is not null then ${PARKED_MS} end;
  end if;
end $$;

-- For deliveries that a receiver has accepted: one that was cancelled or expired while its request was in flight becomes
-- sent. A call's deadline is final. An event that is locked is being erased.
create function hookwright.accept_late(p_endpoints integer[], p_seqs bigint[], p_now bigint)
returns integer[] language plpgsql ${BY_INDEX} as $$
declare
  v_endpoints integer[];
begin
  with late as materialized (
    select f.* from unnest(p_endpoints, p_seqs) a (endpoint_id, seq)
    cross join lateral (select type, created_ms from hookwright.events where seq = a.seq offset 0) e
    cross join unnest(array['cancelled', 'dead', 'rejected', 'sent']) s (name)
    cross join lateral (
      select ctid as place, endpoint_id, status, counted_in, counted_as from hookwright.finished
      where endpoint_id = a.endpoint_id and status = s.name and type = e.type and created_ms = e.created_ms and seq = a.seq
        and (status = 'cancelled' or reason = 'expired' or counted_in is not null) is true
      offset 0
    ) f
    cross join lateral (select from hookwright.events where seq = a.seq and f.place is not null for key share skip locked) kept
  ), accepted as (
    update hookwright.finished f set status = 'sent', reason = null, counted_in = null, ended_ms = p_now
    from late where f.ctid = late.place returning late.*
  ), uncounted as (
    insert into hookwright.dead_letter_counts as old
    select endpoint_id, status, -count(*) from accepted join hookwright.dead_letter_counts using (endpoint_id, status)
    group by 1, 2 order by 1, 2
    on conflict (endpoint_id, status) do update set count = old.count + excluded.count
  ), recounted as (
    insert into hookwright.replay_counts as old
    select counted_in, r.result, sum(r.change), p_now from accepted, lateral (values (counted_as, -1), ('sent', 1)) r (result, change)
    where counted_in is not null group by 1, 2 order by 1, 2
    on conflict (replay_seq, result) do update set count = old.count + excluded.count, last_ms = excluded.last_ms
  )
  select array_agg(endpoint_id) into v_endpoints from accepted;
  return v_endpoints;
end $$;

-- Ends rows that the caller has locked, from outside their lane. If that moves an ordering key on, the caller has locked
-- the lane too, so that no settlement parks a delivery behind one of these rows meanwhile.
create function hookwright.end_rows(p_rows hookwright.pending[], p_verdict jsonb, p_now bigint)
returns integer language plpgsql as $$
begin
  if cardinality(p_rows) = 0 then return 0; end if;
  perform hookwright.tally(e.endpoints, e.results, e.times, e.durations, e.bands)
  from (
    select array_agg(endpoint_id) as ids, array_agg(due_ms) as dues, array_agg(seq) as seqs, array_agg(p_now) as times,
      array_agg(${NO_REQUEST.durationMs}) as durations, array_agg((${NO_REQUEST.band})::smallint) as bands, array_agg(0) as places
    from unnest(p_rows)
  ) r, hookwright.end_deliveries(r.ids, r.dues, r.seqs, r.times, r.durations, r.bands, r.places, jsonb_build_array(p_verdict),
    case when not (p_verdict -> 'keepsPlace')::boolean then p_now end) e;
  insert into hookwright.wakeups (due_ms, endpoint_id, changed)
  select least(min(r.due_ms), p_now) - 1, r.endpoint_id, true from unnest(p_rows) r group by r.endpoint_id;
  return cardinality(p_rows);
end $$;
`;
