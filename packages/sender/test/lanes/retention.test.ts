import { expect } from "vitest";
import { DAY, HOUR, onEachStore, order, orders, step } from "../fixtures.js";
import { arrivals, deliveryOf, eventually, upTo } from "./observe.js";

const TABLES = ["events", "pending", "finished", "attempts", "wakeups", "calls", "notices", "lanes", "endpoints"];

/** The tables that have rows, and how many. */
async function rowCounts(database) {
  const prefix = database.kind === "sqlite" ? "hookwright_" : "hookwright.";
  const [counts] = await database.query(
    `SELECT ${TABLES.map((table) => `CAST((SELECT count(*) FROM ${prefix}${table}) AS integer) AS ${table}`)}`,
  );
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count !== 0));
}

onEachStore((test) => {
  test.beforeEach(async ({ sender, receiver }) => {
    await sender.endpoints.create({ key: "billing", url: receiver.url, ratePerSecond: null });
  });

  test("an event is kept for 30 days, and then goes with all that belongs to it", async ({
    sender,
    receiver,
    database,
    worker,
    advance,
  }) => {
    receiver.answer(404, 200);
    await sender.publishMany(orders(1300));
    await worker.idle();
    await advance(30 * DAY - HOUR);
    expect(await rowCounts(database)).toMatchObject({ events: 1300, finished: 1300, attempts: 1 });
    expect(await sender.stats()).toMatchObject({ deadLetters: 1 });

    await advance(2 * HOUR);
    expect(await rowCounts(database)).toEqual({ lanes: 1, endpoints: 1 });
    expect(await sender.stats()).toMatchObject({ deadLetters: 0 });
  });

  test.for([
    { events: 3000, endpoints: 0 },
    { events: 100, endpoints: 60 },
  ])(
    "$events events for $endpoints endpoints are pruned in several transactions",
    async ({ events, endpoints }, { sender, receiver, database, clock }) => {
      const account = sender.forAccount("other");
      for (const index of upTo(endpoints)) await account.endpoints.create({ key: `e${index}`, url: receiver.url });
      await account.publishMany(orders(events));
      for (const index of upTo(endpoints)) await account.endpoints.remove(`e${index}`);
      // The last event cannot be deleted, so its transaction fails and those before it stand.
      await database.query(
        database.kind === "sqlite"
          ? `CREATE TRIGGER keep BEFORE DELETE ON hookwright_events WHEN old.seq = ${events}
             BEGIN SELECT raise(ABORT, 'kept'); END`
          : `CREATE TABLE kept (seq bigint REFERENCES hookwright.events); INSERT INTO kept VALUES (${events})`,
      );
      clock.advance(31 * DAY);
      const errors: unknown[] = [];
      sender.startWorker({ onError: (error) => errors.push(error) });
      await eventually(() => expect(String(errors[0])).toContain("kept"));
      expect((await rowCounts(database)).events).toBeLessThanOrEqual(events / 2);
    },
  );

  test("the 30 days start when the last of an event's deliveries ends", async ({
    sender,
    receiver,
    worker,
    advance,
  }) => {
    await sender.endpoints.create({ key: "crm", url: `${receiver.url}/crm`, retry: { gapsMs: [20 * DAY] } });
    receiver.answer(({ path }) => (path === "/crm" ? 500 : 200));
    await sender.publish(order());
    await worker.idle();
    await advance(20 * DAY);
    await advance(29 * DAY);
    expect(await sender.deliveries.count()).toBe(2);
    await advance(2 * DAY);
    expect(await sender.deliveries.count()).toBe(0);
  });

  test("more events than one batch holds, all passed over while pending, go in one round", async ({
    sender,
    receiver,
    clock,
    worker,
    advance,
  }) => {
    await sender.endpoints.update("billing", { retry: { gapsMs: [20 * DAY] } });
    receiver.answer(500);
    await sender.publishMany(orders(1100));
    await worker.idle();
    receiver.answer(200);
    for (const days of [20, 11, 1]) await advance(days * DAY);
    expect(await sender.deliveries.count()).toBe(1100);
    clock.advance(20 * DAY);
    await eventually(async () => expect(await sender.deliveries.count()).toBe(0));
  });

  test("a held call is never pruned, and does not shield newer events", async ({
    sender,
    receiver,
    database,
    advance,
  }) => {
    await sender.endpoints.create({ key: "push", url: receiver.url, kind: "workflow" });
    const held = await sender.call("push", step(), { hold: true });
    await sender.forAccount("other").publishMany(orders(10));
    await advance(100 * DAY);
    expect(await rowCounts(database)).toMatchObject({ events: 1 });
    await sender.deliveries.approve(held.id);
    expect(await sender.outcome(held.id)).toEqual({ status: "ok" });
  });

  test("what has waited 30 days for an endpoint that is off becomes a dead letter, and is pruned", async ({
    sender,
    receiver,
    database,
    advance,
    alerts,
  }) => {
    await sender.endpoints.create({ key: "crm", url: receiver.url });
    const replayed = await sender.publish(order());
    await advance(0);
    await sender.endpoints.update("crm", { active: false });
    await sender.publishMany(upTo(5).map((number) => ({ ...order(number), orderingKey: "cart" })));
    await advance(0);
    await advance(2 * DAY);
    const { items } = await sender.deliveries.list({ eventId: replayed.id, endpoint: "crm" });
    await sender.deliveries.resend(items[0].id);
    await advance(28 * DAY - HOUR);
    expect(await sender.stats()).toMatchObject({ pending: 6, deadLetters: 0 });

    await advance(2 * HOUR);
    expect(await sender.stats()).toMatchObject({ pending: 1, deadLetters: 5 });
    await advance(2 * DAY);
    const dead = await sender.deliveries.list({ status: "dead" });
    expect(dead.items).toMatchObject(Array(6).fill({ endpoint: "crm", reason: "expired" }));
    await advance(20 * DAY);
    expect(alerts.filter(({ type }) => type === "dead_letters")).toMatchObject([{ endpoint: "crm", state: "firing" }]);
    await advance(11 * DAY);
    expect(await rowCounts(database)).toEqual({ lanes: 2, endpoints: 2 });
  });

  test("deliveries expire at each of more endpoints than one search takes", async ({ sender, receiver, advance }) => {
    const keys = upTo(520).map((number) => `crm-${number}`);
    await Promise.all(keys.map((key) => sender.endpoints.create({ key, url: receiver.url, active: false })));
    await sender.publish(order());
    await advance(0);
    expect(await sender.stats()).toMatchObject({ pending: 520, deadLetters: 0 });
    await advance(30 * DAY + HOUR);
    expect(await sender.stats()).toMatchObject({ pending: 0, deadLetters: 520 });
  });

  test("the followers of an ordering key expire too, and newer ones then go in order", async ({
    sender,
    receiver,
    advance,
  }) => {
    await sender.endpoints.update("billing", { retry: { gapsMs: [20 * DAY, 20 * DAY] } });
    const publish = (...numbers: number[]) =>
      sender.publishMany(numbers.map((number) => ({ ...order(number), orderingKey: "cart" })));
    receiver.answer(500, 500, 200);
    await publish(1, 2, 3);
    await advance(0);
    await advance(20 * DAY);
    await publish(4, 5);
    await advance(0);
    await advance(11 * DAY);
    expect(arrivals(receiver)).toEqual([1, 1, 4, 5]);
    expect(await sender.stats()).toMatchObject({ pending: 0, deadLetters: 3 });
  });

  test("a short retention ends the wait of an account that is not entitled, and cuts no retries short", async ({
    newSender,
    receiver,
    clock,
  }) => {
    const sender = await newSender({ retentionMs: HOUR, isEntitled: (accountId) => accountId !== "lapsed" });
    const lapsed = sender.forAccount("lapsed");
    await lapsed.endpoints.create({ key: "billing", url: receiver.url });
    receiver.answer(500);
    const [retried, barred] = [await sender.publish(order()), await lapsed.publish(order())];
    const worker = sender.startWorker();
    await worker.idle();
    clock.advance(71 * HOUR);
    await worker.idle();
    expect(await deliveryOf(sender, retried)).toMatchObject({ status: "pending" });
    expect(await deliveryOf(lapsed, barred)).toMatchObject({ status: "dead", reason: "expired" });
  });

  test("a prune that removes nothing locks and changes no event", async ({ sender, database, clock }) => {
    await sender.endpoints.update("billing", { active: false });
    await sender.publishMany(orders(3));
    clock.advance(31 * DAY);
    // PostgreSQL writes a row's lock into its xmax.
    const events = database.kind === "sqlite" ? "* FROM hookwright_events" : "xmin, xmax, * FROM hookwright.events";
    const before = await database.query(`SELECT ${events} ORDER BY seq`);
    await sender.startWorker().idle();
    expect(await database.query(`SELECT ${events} ORDER BY seq`)).toEqual(before);
  });

  test("without handlers, calls, alerts and removed endpoints are pruned", async ({
    sender,
    receiver,
    database,
    clock,
  }) => {
    receiver.answer(404);
    const call = await sender.call("nobody", step());
    await sender.publish(order());
    const worker = sender.startWorker();
    await worker.idle();
    await sender.endpoints.remove("billing");
    await worker.idle();
    clock.advance(29 * DAY);
    await worker.idle();
    expect(await sender.calls.get(call.id)).not.toBeNull();
    expect(await rowCounts(database)).toMatchObject({ notices: 3 });
    clock.advance(2 * DAY);
    await worker.idle();
    expect(await rowCounts(database)).toEqual({});
    expect(await sender.alerts.list()).toEqual([]);
  });

  test("what a handler has not taken is kept while one has run in the last 30 days", async ({
    sender,
    receiver,
    clock,
  }) => {
    async function workAfter(days: number, handlers = {}) {
      clock.advance(days * DAY);
      const worker = sender.startWorker(handlers);
      await worker.idle();
      await worker.stop();
      return [await sender.calls.get(call.id), ...(await sender.alerts.list())].filter(Boolean).length;
    }
    const fail = () => Promise.reject(new Error("not now"));
    receiver.answer(404);
    const call = await sender.call("nobody", step());
    await sender.publish(order());
    await workAfter(0);
    await sender.endpoints.remove("billing");
    await workAfter(0);

    expect(await workAfter(40, { onOutcome: fail, onAlert: fail })).toBe(2);
    expect(await workAfter(29)).toBe(2);
    expect(await workAfter(0, { onOutcome() {} })).toBe(2);
    // The alert's handler has now been away for too long. The call has 30 days from when its outcome was taken.
    expect(await workAfter(29)).toBe(1);
    expect(await workAfter(2)).toBe(0);
  });

  test("a resend keeps its event", async ({ sender, receiver, clock }) => {
    const event = await sender.publish(order());
    const first = sender.startWorker();
    await first.idle();
    await first.stop();
    clock.advance(31 * DAY);
    await sender.deliveries.resend((await deliveryOf(sender, event)).id);
    await sender.startWorker().idle();
    expect(receiver.requests[1]?.body).toBe(receiver.requests[0]?.body);
    expect(await deliveryOf(sender, event)).toMatchObject({ status: "sent", attemptCount: 2 });
  });

  test("a removed endpoint leaves nothing behind", async ({ sender, receiver, database, worker, advance }) => {
    receiver.answer(200, 404, 500);
    await sender.publishMany(upTo(5).map((number) => ({ ...order(number), orderingKey: "cart" })));
    await worker.idle();
    await sender.endpoints.remove("billing");
    await worker.idle();
    await advance(31 * DAY);
    expect(await rowCounts(database)).toEqual({});
  });

  test("tables stay level over months of steady traffic", async ({ sender, database, worker, advance }) => {
    const sizes = [];
    for (const _ of upTo(10)) {
      await sender.publishMany(orders(100));
      await worker.idle();
      await advance(8 * DAY);
      sizes.push(await rowCounts(database));
    }
    expect(sizes.slice(3)).toEqual(Array(7).fill({ events: 300, finished: 300, lanes: 1, endpoints: 1 }));
  });
});
