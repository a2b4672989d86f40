import type { Cluster } from "./cluster.js";
import { ENDPOINTS, HANGING, MIXED, REFUSED } from "./endpoints.js";
import { type Evidence, type Logged, readOutcomes } from "./evidence.js";
import { openSender } from "./open-sender.js";
import type { Operations, Operator } from "./operator.js";
import { ERASED_SUBJECT, OPERATED, planRounds } from "./operator-plan.js";
import { readAnswers, readLog } from "./read-log.js";
import type { Arrival } from "./receiver.js";
import { openSession, type Place, tablePrefix } from "./session.js";
import type { ChildSettings } from "./settings.js";

/** The evidence that the receiver, the application and the database have. */
type Gathered = Pick<Evidence, "arrivals" | "effects" | "outcomes" | "log" | "operations">;

/** Reads it once every process has stopped. A part that cannot be read fails the run, and the rest is still judged. */
export async function gather(cluster: Cluster, started: ChildSettings): Promise<Gathered> {
  const { arrivals } = cluster.receiver;
  const operations: Operations = {
    rounds: planRounds(started),
    replays: [],
    arrivals: arrivals.filter(isOperated),
    log: new Map(),
    silentFromMs: (cluster.operator as Operator).silentFromMs,
    strayRows: 0,
  };
  const log = new Map<string, Logged>();
  // After so many crashes the server's statistics are stale, and it may compile each page's query as if that were large.
  const database = cluster.postgres ? `${cluster.postgres.url}?options=-c%20jit%3Doff` : started.database;
  const settings = { ...started, database };
  const sender = openSender(settings);
  await cluster.attempt("Reading the database", async (): Promise<void> => {
    const operated = sender.forAccount(OPERATED);
    const answers = await readAnswers(settings);
    const lists = [...ENDPOINTS, MIXED, REFUSED].map(
      ({ key }) =>
        () =>
          readLog(log, answers, sender, key),
    );
    lists.push(
      () => readLog(log, answers, sender.forAccount(HANGING)),
      () => readLog(operations.log, answers, operated),
    );
    // Three at a time keep both this process and the database busy.
    const queue = lists.values();
    await Promise.all(
      Array.from({ length: 3 }, async (): Promise<void> => {
        for (const list of queue) await list();
      }),
    );
    operations.replays = (await operated.replays.list({ limit: 500 })).items;
    operations.strayRows = await countStrayRows(settings);
  });
  await sender.close();
  return {
    arrivals: arrivals.filter((arrival: Arrival) => !isOperated(arrival)),
    effects: (await cluster.attempt("Reading the effects", () => cluster.application?.readEffects())) ?? new Map(),
    outcomes: readOutcomes(started.outcomesPath),
    log,
    operations,
  };
}

function isOperated({ endpoint }: Arrival): boolean {
  return endpoint.startsWith(OPERATED);
}

/** Attempts without an event, and bodies that should be erased. An erased event that had an idempotency key keeps a row, with no type. */
async function countStrayRows(place: Place): Promise<number> {
  const prefix = tablePrefix(place);
  const session = await openSession(place);
  const strays = await session
    .rows(
      `select 1 from (select seq from ${prefix}attempts union all select seq from ${prefix}finished where request is not null) a
       where not exists (select 1 from ${prefix}events where seq = a.seq and type <> '')
       union all
       select 1 from ${prefix}events where account_id = '${OPERATED}' and cast(body as text) like '%${ERASED_SUBJECT}%'`,
    )
    .finally(() => session.close());
  return strays.length;
}
