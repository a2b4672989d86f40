// The part that `publish` and `take_intake` share. It is text and not a function, which would cost each publish a call.
import { BULK_MS } from "../../contract/index.js";

/**
 * The parameters that carry the events. Each has a line for each event, or is empty if all of those would be. A line of
 * `p_routes` is an array of endpoint ids. Only `p_bulk_ids` differs: it is a JSON object with a key for each bulk event.
 */
export const EVENT_COLUMNS: string = `p_ids text, p_types text, p_fingerprints text, p_ordering_keys text, p_subject_ids text,
  p_correlation_ids text, p_trace_parents text, p_bulk_ids text, p_deliver_times text, p_routes text,
  p_timestamps text, p_bodies text`;

/** What `storeEvents` needs declared, besides `v_now`. */
export const EVENT_VARIABLES: string = `  v_bulk_ids jsonb := p_bulk_ids;
  v_ids uuid[] := string_to_array(p_ids, chr(10));
  v_stored_ids uuid[];
  v_known json := '[]';`;

/** For a select list: see plans.ts. */
const lines = (parameter: string): string => `unnest(string_to_array(${parameter}, chr(10), ''))`;

const EVENT_ROW = `seq, created_ms, id, account_id, type, endpoint_ids, fingerprint, subject_id,
  correlation_id, trace_parent, envelope_at, body, deliver_ms, ordering_key`;

const insert = (account: string, ending = ""): string => `
    with stored as (
      insert into hookwright.events (${EVENT_ROW})
      select * from (
        select nextval('hookwright.event_seq'), v_now, id, account_id, type, route::integer[], fingerprint, subject_id,
          correlation_id, trace_parent, envelope_at::timestamp, body,
          case when deliver_ms::bigint > v_now then deliver_ms::bigint end, ordering_key
        from (
          select unnest(v_ids) as id, ${account} as account_id, ${lines("p_types")} as type,
            ${lines("p_routes")} as route, ${lines("p_fingerprints")} as fingerprint,
            ${lines("p_subject_ids")} as subject_id, ${lines("p_correlation_ids")} as correlation_id,
            ${lines("p_trace_parents")} as trace_parent, ${lines("p_timestamps")} as envelope_at, ${lines("p_bodies")} as body,
            ${lines("p_deliver_times")} as deliver_ms, ${lines("p_ordering_keys")} as ordering_key
        ) input
      ) numbered ${ending}
      returning seq, id, type, endpoint_ids, ordering_key, correlation_id,
        case when p_bulk_ids <> '{}' and v_bulk_ids ? id::text then coalesce(deliver_ms, v_now) + ${BULK_MS}
          else deliver_ms end as queued_ms
    ), queued as (
      insert into hookwright.pending (due_ms, seq, created_ms, endpoint_id, queue, type, ordering_key, correlation_id, queued_ms)
      select coalesce(queued_ms, v_now), seq, v_now, unnest(endpoint_ids),
        case when queued_ms is null then 'fresh' else 'requeued' end, type, ordering_key, correlation_id, queued_ms
      from stored returning endpoint_id
    ), woken as (
      insert into hookwright.wakeups (due_ms, endpoint_id) select v_now, endpoint_id from queued group by endpoint_id
    )
    select coalesce(array_agg(id), '{}') into v_stored_ids from stored;`;

/**
 * Stores the events with their deliveries. It sets `v_stored_ids` to the new ones, and `v_known` to those that were there
 * already. `account` is an expression that gives one value for all events, or a set with one for each.
 */
export const storeEvents = (account: string): string => `
  if p_fingerprints <> '' then
    -- In order of id, so that two batches that share keys wait for each other and do not deadlock.
    ${insert(account, "order by id on conflict (id, account_id) do nothing")}
  else ${insert(account)}
  end if;

  if cardinality(v_stored_ids) < cardinality(v_ids) then
    select coalesce(json_agg(json_build_object(
      'id', e.id, 'fingerprint', e.fingerprint, 'deliveries', cardinality(e.endpoint_ids)
    )), '[]') into v_known
    from (select unnest(v_ids) as id, ${account} as account_id) k, lateral (
      select * from hookwright.events where id = k.id and (account_id = k.account_id) is true offset 0
    ) e
    where k.id not in (select unnest(v_stored_ids));
  end if;`;

/** A condition: the batch is one event that is due at once and has no idempotency key. */
export const IS_PLAIN_EVENT: string =
  "cardinality(v_ids) = 1 and p_fingerprints = '' and p_bulk_ids = '{}' and p_deliver_times = ''";

/**
 * What `storeEvents` would do for such an event of `p_account`. Setting up its one large statement costs more.
 * This needs `v_seq` and `v_endpoint_ids` declared.
 */
export const STORE_PLAIN_EVENT: string = `
    insert into hookwright.events (${EVENT_ROW})
    values (nextval('hookwright.event_seq'), v_now, v_ids[1], p_account, p_types, p_routes::integer[], null,
      nullif(p_subject_ids, ''), nullif(p_correlation_ids, ''), nullif(p_trace_parents, ''),
      nullif(p_timestamps, '')::timestamp, p_bodies, null, nullif(p_ordering_keys, ''))
    returning seq, endpoint_ids into v_seq, v_endpoint_ids;
    insert into hookwright.pending (due_ms, seq, created_ms, endpoint_id, queue, type, ordering_key, correlation_id)
    select v_now, v_seq, v_now, unnest(v_endpoint_ids), 'fresh', p_types, nullif(p_ordering_keys, ''),
      nullif(p_correlation_ids, '');
    insert into hookwright.wakeups (due_ms, endpoint_id) select v_now, unnest(v_endpoint_ids);`;
