// Publishes at a steady rate and receives the deliveries. It keeps two numbers for each event, so its own cost stays level.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sender } from "@hookwright/sender";
import { nowMs } from "../../clock.js";
import { faultOf } from "../../sink/arrivals.js";
import { batches, orderEvent, type Traffic } from "../../workload.js";
import { createEndpoints, openSender } from "../hookwright.js";

const CHECK_ONE_IN = 100;
const STALL_MS = 30_000;
const BACKLOG = 4096;

let sender: Sender;
let traffic: Traffic;
let publishedMs: Float64Array;
let hasArrived: Uint8Array;
let arrived = 0;
let latenciesMs: number[] = [];
let fault: string | undefined;

export async function open(location: string, planned: Traffic): Promise<void> {
  traffic = planned;
  publishedMs = new Float64Array(traffic.events);
  hasArrived = new Uint8Array(traffic.events);
  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk: Buffer) => chunks.push(chunk));
    request.on("end", () => {
      record(request, Buffer.concat(chunks));
      response.end();
    });
  });
  await once(server.listen(0, "127.0.0.1", BACKLOG), "listening");
  sender = await openSender(location);
  await createEndpoints(sender, `http://127.0.0.1:${(server.address() as AddressInfo).port}`, traffic);
}

/** Publishes on time, whether or not earlier calls have returned. Rejects unless every event then arrives. */
export async function run(perSecond: number, perCommit: number): Promise<void> {
  const startMs = nowMs();
  let index = 0;
  for (const events of batches(traffic, orderEvent, perCommit)) {
    const plannedMs = startMs + (index * 1000) / perSecond;
    if (plannedMs > nowMs()) await sleep(plannedMs - nowMs());
    // If this process falls behind, that counts as latency, and cannot pass for a lower rate.
    publishedMs.fill(Math.min(plannedMs, nowMs()), index, index + events.length);
    index += events.length;
    sender.publishMany(events).catch((error: unknown) => {
      fault ??= `A publish failed: ${error}`;
    });
  }
  for (let [seen, seenAtMs] = [arrived, nowMs()]; arrived < traffic.events; await sleep(50)) {
    if (arrived > seen) [seen, seenAtMs] = [arrived, nowMs()];
    if (nowMs() - seenAtMs > STALL_MS)
      throw new Error(fault ?? `Only ${seen} of ${traffic.events} deliveries arrived.`);
  }
  if (fault) throw new Error(fault);
}

/** From publish to arrival, for each delivery that has first arrived since the last call. */
export function takeLatenciesMs(): Float32Array {
  const taken = Float32Array.from(latenciesMs);
  latenciesMs = [];
  return taken;
}

function record(request: IncomingMessage, body: Buffer): void {
  const index = Number(/"order_id":(\d+)/.exec(body.toString("latin1", 0, 300))?.[1]);
  if (hasArrived[index] !== 0) return;
  hasArrived[index] = 1;
  latenciesMs.push(nowMs() - (publishedMs[index] as number));
  if (arrived++ % CHECK_ONE_IN === 0) fault ??= faultOf(request, body, body.length);
}
