import { type Evidence, judge } from "@hookwright/chaos";
import { expect, test } from "vitest";

let requests = 0;

function arrival(n: number, endpoint: string, atMs: number) {
  const times = { request: ++requests, createdMs: atMs, earliestMs: atMs, latestMs: atMs };
  return { n, endpoint, eventId: `id-${n}`, bodyHash: `hash-${n}`, workerPid: 7, answer: 200, ...times };
}

/** Two events are replayed and backfilled, and the first is erased on the way. */
function soundOperations() {
  const [first, second] = ["operated.first", "operated.second"];
  const counts = { count: 2, pending: 0, sent: 1, failed: 0, cancelled: 1 };
  return {
    rounds: [{ number: 0, atMs: 0, type: "round.0", events: 2, first, second, race: "erase" }],
    replays: [first, second].map((endpoint) => ({ filter: { endpoint }, ...counts })),
    arrivals: [arrival(0, first, 0), arrival(1, first, 0), arrival(1, first, 10), arrival(1, second, 10)],
    log: new Map([
      [`${first} id-1`, { answers: [200, 200] }],
      [`${second} id-1`, { answers: [200] }],
    ]),
    silentFromMs: new Map([[0, 20]]),
    strayRows: 0,
  };
}

/** Two ordered events, a call, a full burst to a paced endpoint, and a rolled-back event. */
function soundRun(): Evidence {
  const burst = Array.from({ length: 25 }, (_, index) => 10 + index);
  const arrivals = [
    arrival(0, "ordered.b", 0),
    arrival(1, "ordered.b", 10),
    arrival(2, "calls.unpaced", 20),
    ...burst.map((n) => arrival(n, "paced.steady", 30)),
  ];
  const items = [
    { kind: "event", n: 0, type: "ordered.b", orderingKey: "k" },
    { kind: "event", n: 1, type: "ordered.b", orderingKey: "k" },
    { kind: "call", n: 2, endpoint: "calls.unpaced", treatment: "accept" },
    ...burst.map((n) => ({ kind: "event", n, type: "paced.steady" }) as const),
  ] as const;
  const operations = soundOperations();
  return {
    startMs: 0,
    operations,
    effects: new Map([...arrivals, ...operations.arrivals].map(({ endpoint, n }) => [`${endpoint} ${n}`, 1])),
    batches: [
      { number: 0, atMs: 0, fate: "commit", items: [...items] },
      { number: 1, atMs: 0, fate: "rollback", items: [{ kind: "event", n: 3, type: "plain.b" }] },
    ],
    publishedMs: new Map([[0, 0]]),
    longestWaitMs: 20,
    arrivals,
    outcomes: new Map([[2, ["ok", "ok"]]]),
    log: new Map(
      arrivals.map(({ endpoint, eventId }) => [
        `${endpoint} ${eventId}`,
        { status: "sent", reason: null, endedMs: 100, answers: [500, 200] },
      ]),
    ),
    faults: [{ kind: "SIGSTOP past the lease", workerPid: 7, fromMs: 50, untilMs: 5000 }],
    crashes: [],
  };
}

function failedChecks(change: (run: Evidence) => unknown) {
  const run = soundRun();
  change(run);
  return Object.entries(judge(run)).flatMap(([name, found]) => (found.length > 0 ? name : []));
}

const caughtByFreeze = { ...arrival(1, "ordered.b", 5001), createdMs: 49 };

test.for<[string, (run: Evidence) => unknown]>([
  ["a sound run", () => {}],
  ["one more request once a token has come back", (run) => run.arrivals.push(arrival(10, "paced.steady", 70))],
  ["the one request that a freeze caught after its lease check", (run) => run.arrivals.push(caughtByFreeze)],
  ["a batch that a freeze caught", (run) => run.arrivals.push(caughtByFreeze, caughtByFreeze)],
  ["one more event in a paced request", (run) => run.arrivals.push({ ...run.arrivals.at(-1) })],
])("%s passes", ([, change]) => {
  expect(failedChecks(change)).toEqual([]);
});

test.for<[string, string, (run: Evidence) => unknown]>([
  ["a lost event", "committed event arrives", (run) => run.arrivals.pop()],
  ["an accepted event with no effect", "one effect", (run) => run.effects.delete("ordered.b 0")],
  ["an accepted call with no effect", "one effect", (run) => run.effects.delete("calls.unpaced 2")],
  ["a second effect", "one effect", (run) => run.effects.set("ordered.b 0", 2)],
  ["a second effect of a replayed event", "one effect", (run) => run.effects.set("operated.first 1", 2)],
  ["an effect of a rolled-back event", "one effect", (run) => run.effects.set("plain.b 3", 1)],
  ["evidence that makes a check throw", "one effect", (run) => Object.assign(run, { effects: undefined })],
  ["a rolled-back event", "rolled-back", (run) => run.arrivals.push(arrival(3, "plain.b", 40))],
  ["a changed body", "identical", (run) => run.arrivals.push({ ...arrival(0, "ordered.b", 40), bodyHash: "other" })],
  ["an event that overtakes", "order", (run) => run.arrivals.unshift(arrival(1, "ordered.b", 0))],
  ["two of a key in a batch", "order", (run) => Object.assign(run.arrivals[1], { request: run.arrivals[0].request })],
  ["an event before its time", "early", (run) => Object.assign(run.batches[0].items[3], { deliverAtMs: 1000 })],
  [
    "a replay that was stored twice",
    "count exactly",
    ({ operations }) => operations.replays.push(operations.replays[0]),
  ],
  ["a delivery that a replay did not count", "count exactly", (run) => run.operations.replays[0].sent--],
  [
    "a delivery that a backfill left out",
    "count exactly",
    (run) => run.operations.arrivals.pop() && run.effects.delete("operated.second 1"),
  ],
  [
    "an erased event that is sent",
    "stays erased",
    (run) => run.operations.arrivals.push(arrival(0, "operated.second", 30)) && run.effects.set("operated.second 0", 1),
  ],
  ["a row of an erased event", "stays erased", (run) => run.operations.strayRows++],
  ["a missing outcome", "one outcome", (run) => run.outcomes.clear()],
  ["a second outcome", "one outcome", (run) => run.outcomes.set(2, ["ok", "exhausted"])],
  ["an outcome without cause", "one outcome", (run) => run.outcomes.set(2, ["rejected"])],
  ["one request over the pace", "paced", (run) => run.arrivals.push(arrival(10, "paced.steady", 69))],
  [
    "a burst over the pace long after the first",
    "paced",
    (run) => {
      run.arrivals.push(...Array.from({ length: 26 }, () => arrival(10, "paced.steady", 590_000)));
      Object.assign(run.log.get("paced.steady id-10"), { endedMs: 600_000 });
    },
  ],
  ["a request made after waking", "after it has ended", (run) => run.arrivals.push(arrival(1, "ordered.b", 5001))],
  [
    "two requests after one freeze",
    "after it has ended",
    (run) => run.arrivals.push(caughtByFreeze, { ...caughtByFreeze, request: 0 }),
  ],
  ["a second end", "log ends", (run) => run.log.get("ordered.b id-0")?.answers.push(200)],
  ["a long wait", "keep moving", (run) => run.publishedMs.set(0, -1)],
  [
    "a wedged worker",
    "stuck",
    (run) => run.faults.push({ kind: "silent connections", fromMs: 0, untilMs: 1, stuck: true }),
  ],
  ["a crash", "ends by itself", (run) => run.crashes.push("A worker ended by itself (1).")],
])("%s fails its check and no other", ([, check, change]) => {
  expect(failedChecks(change)).toEqual([expect.stringContaining(check)]);
});
