import type * as load from "../contestants/api/load.js";
import type * as api from "../contestants/api/server.js";
import type { Child } from "../processes/child.js";
import type { Rig } from "../rig/rig.js";
import { sqlValue } from "../rig/sql.js";
import { meterUsage } from "../rig/usage.js";
import { type Figures, row, type Scenario, type Trial } from "../scenario.js";
import { scaledTraffic } from "../trials/drain.js";
import { PLAIN_TRAFFIC } from "../workload.js";
import { ENDPOINTS_ONLY } from "./publish.js";

const WARM_UP_REQUESTS = 5000;
const REQUESTS = 20_000;

/** Returns the figures, and the id in every answer. */
async function postEvents(
  rig: Rig,
  server: Child<typeof api>,
  { origin, token }: api.Served,
): Promise<[Figures, string[]]> {
  const client = rig.spawn<typeof load>("contestants/api/load.js");
  await client.call("open", origin, token);
  await client.call("post", scaledTraffic(rig, { ...PLAIN_TRAFFIC, events: WARM_UP_REQUESTS }));
  const readUsage = await meterUsage(rig, [server], "postgres");
  const figures = await client.call("post", scaledTraffic(rig, { ...PLAIN_TRAFFIC, events: REQUESTS }));
  const { sinkCpuSeconds: _, ...usage } = await readUsage();
  return [{ ...figures, ...usage }, await client.call("acknowledged")];
}

const bare: Trial = {
  name: "api-bare",
  contestant: "bare",
  async run(rig): Promise<Figures> {
    const server = rig.spawn<typeof api>("contestants/api/server.js");
    const [figures] = await postEvents(rig, server, await server.call("serveBare"));
    return figures;
  },
};

function served(name: string, ...flags: string[]): Trial {
  return {
    name,
    contestant: "hookwright",
    prepare: (rig) => rig.prepare(ENDPOINTS_ONLY),
    async run(rig): Promise<Figures> {
      const location = await rig.database(ENDPOINTS_ONLY);
      const server = rig.spawn<typeof api>("contestants/api/server.js");
      const [figures, ids] = await postEvents(rig, server, await server.call("serve", location, flags));
      // Killed first, so that nothing counts which it had yet to write.
      await server.end();
      const stored = await sqlValue(
        location,
        `SELECT count(*)::integer FROM hookwright.events WHERE id IN (SELECT unnest('{${ids}}'::uuid[]))
         AND seq IN (SELECT seq FROM hookwright.pending UNION ALL SELECT seq FROM hookwright.finished)`,
      );
      if (stored !== ids.length) throw new Error(`${ids.length} events were acknowledged, but ${stored} are stored.`);
      const sent = Number(await sqlValue(location, "SELECT count(*) FROM hookwright.finished WHERE status = 'sent'"));
      return { ...figures, sentPercent: (100 * sent) / ids.length };
    },
  };
}

const storing = served("api-hookwright", "--no-worker");
const sending = served("api-with-worker");
const parsed = row("express.json(), storing nothing", bare, "perSecond", "requests/s");
const stored = row("hookwright serve --no-worker", storing, "perSecond", "requests/s");

export const singleEvents: Scenario = {
  name: "api",
  title: "Single events to the HTTP API",
  method:
    "Another process posts 20,000 events of 1 KiB, one to a request, over 64 connections with one account's token. " +
    "The reference server commits each to PostgreSQL with its delivery. It is then killed, and every event that it " +
    "acknowledged must be there. With its worker, the same process also sends deliveries meanwhile.",
  rows: [
    parsed,
    stored,
    row("Its time to answer, p99", storing, "p99Ms", "ms"),
    row("hookwright serve, with its worker", sending, "perSecond", "requests/s"),
    row("Of its events, sent by the end", sending, "sentPercent", "%"),
  ],
  targets: [{ label: "Share of the bare route", row: stored, over: [parsed], comparison: "≥", limit: 0.5 }],
};
