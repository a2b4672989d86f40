import { setImmediate, setTimeout } from "node:timers/promises";
import { hasPostgres } from "@hookwright/test-services";
import { describe, expect } from "vitest";
import { gate, HOUR, MINUTE, onEachStore, order, postgresTest } from "../fixtures.js";
import { arrivals, deliveryOf, eventually, numberOf, PATIENCE, untilSent, upTo } from "./observe.js";

const keyed = (number: number, orderingKey = "cart") => ({ ...order(number), orderingKey });
const BILLING = { key: "billing", ratePerSecond: null, retry: { gapsMs: [HOUR] } };

onEachStore((test) => {
  test.beforeEach(async ({ sender, receiver }) => {
    await sender.endpoints.create({ ...BILLING, url: receiver.url });
  });

  test("each key's events go one at a time in publish order, through failures", async ({
    sender,
    receiver,
    worker,
  }) => {
    await sender.endpoints.update("billing", { retry: { gapsMs: [0] } });
    const open = new Set<number>();
    const failed = new Set<number>();
    const overlapping: number[] = [];
    receiver.answer(async (request) => {
      const number = numberOf(request);
      if (open.has(number % 5)) overlapping.push(number);
      open.add(number % 5);
      await setImmediate();
      open.delete(number % 5);
      if (number % 7 > 0 || failed.has(number)) return 200;
      failed.add(number);
      return 500;
    });
    const events = upTo(100).map((number) => keyed(number, `cart-${number % 5}`));
    await sender.publishMany(events.slice(0, 70));
    for (const event of events.slice(70)) await sender.publish(event);
    await worker.idle();

    expect(overlapping).toEqual([]);
    const expected = upTo(100).flatMap((number) => (number % 7 === 0 ? [number, number] : number));
    for (const key of [0, 1, 2, 3, 4]) {
      const ofKey = (number: number) => number % 5 === key;
      expect(arrivals(receiver).filter(ofKey)).toEqual(expected.filter(ofKey));
    }
  });

  test("a key's next event keeps its turn in a backlog, and takes no older one's", async ({
    sender,
    receiver,
    clock,
  }) => {
    await sender.endpoints.update("billing", { maxConcurrency: 1 });
    await sender.publishMany([keyed(0), keyed(1), ...upTo(3000).map((number) => order(number + 3))]);
    clock.advance(MINUTE);
    await sender.publish(keyed(2));
    const worker = sender.startWorker();
    await worker.idle();
    await worker.stop();
    expect(arrivals(receiver).indexOf(1)).toBeLessThan(2500);
    expect(arrivals(receiver).indexOf(2)).toBe(3002);
  });

  test("a key that waits for a retry blocks no other key, and no event without one", async ({
    sender,
    receiver,
    worker,
    advance,
  }) => {
    receiver.answer((request) => (numberOf(request) === 1 ? 500 : 200));
    const [, follower] = await sender.publishMany([keyed(1), keyed(2), keyed(3, "other"), order(4)]);
    await worker.idle();
    expect(arrivals(receiver).sort()).toEqual([1, 3, 4]);
    expect(await deliveryOf(sender, follower)).toMatchObject({ status: "pending", nextAttemptAt: null });

    receiver.answer(200);
    await advance(HOUR);
    expect(arrivals(receiver).slice(3)).toEqual([1, 2]);
  });

  test("a key that waits at one endpoint moves on at another", async ({ sender, receiver, worker }) => {
    await sender.endpoints.create({ ...BILLING, key: "crm", url: `${receiver.url}/crm` });
    receiver.answer(({ path }) => (path === "/crm" ? 200 : 500));
    await sender.publishMany([keyed(1), keyed(2), keyed(3)]);
    await worker.idle();
    expect(receiver.requests.filter(({ path }) => path === "/crm").map(numberOf)).toEqual([1, 2, 3]);
    expect(receiver.requests).toHaveLength(4);
  });

  test("retryNow does not let a follower pass its head", async ({ sender, receiver, worker }) => {
    receiver.answer(500, 200);
    const [, follower] = await sender.publishMany([keyed(1), keyed(2)]);
    await worker.idle();
    await sender.deliveries.retryNow((await deliveryOf(sender, follower)).id);
    await worker.idle();
    expect(arrivals(receiver)).toEqual([1]);

    await sender.deliveries.retryNow({ endpoint: "billing" });
    await worker.idle();
    expect(arrivals(receiver)).toEqual([1, 1, 2]);
  });

  test("a dead letter releases its key, whether rejected or out of retries", async ({
    sender,
    receiver,
    worker,
    advance,
  }) => {
    receiver.answer(404, 500, 500, 200);
    await sender.publishMany([keyed(1), keyed(2), keyed(3)]);
    await worker.idle();
    await advance(HOUR);
    expect(arrivals(receiver)).toEqual([1, 2, 2, 3]);
    expect(await sender.stats()).toMatchObject({ rejected: 1, dead: 1, sent: 1, pending: 0 });
  });

  test("a replay neither waits for its key nor holds it", async ({ sender, receiver, worker }) => {
    receiver.answer(404, 500);
    const [, head] = await sender.publishMany([keyed(1), keyed(2), keyed(3)]);
    await worker.idle();
    await sender.deliveries.replay();
    await worker.idle();
    expect(arrivals(receiver)).toEqual([1, 2, 1]);

    receiver.answer(200);
    await sender.deliveries.retryNow((await deliveryOf(sender, head)).id);
    await worker.idle();
    expect(arrivals(receiver)).toEqual([1, 2, 1, 2, 3]);
  });

  test("cancelling a head that waits for a retry releases its key at once", async ({ sender, receiver, worker }) => {
    receiver.answer(500, 200);
    const [head] = await sender.publishMany([keyed(1), keyed(2), keyed(3)]);
    await worker.idle();
    await sender.deliveries.cancel((await deliveryOf(sender, head)).id);
    await worker.idle();
    expect(arrivals(receiver)).toEqual([1, 2, 3]);
    expect(await sender.stats()).toMatchObject({ sent: 2, pending: 0 });
  });

  test("cancelling followers takes them out of the line, and lets nobody pass the head", async ({
    sender,
    receiver,
    worker,
    advance,
  }) => {
    receiver.answer(500, 200);
    const [, second, , fourth] = await sender.publishMany(upTo(5).map((number) => keyed(number)));
    await worker.idle();
    for (const event of [second, fourth]) await sender.deliveries.cancel((await deliveryOf(sender, event)).id);
    await worker.idle();
    expect(arrivals(receiver)).toEqual([1]);
    expect(await sender.stats()).toMatchObject({ pending: 3 });

    await advance(HOUR);
    expect(arrivals(receiver)).toEqual([1, 1, 3, 5]);
  });

  test.for([200, 500])(
    "a head cancelled in flight keeps its key until its request ends, here with %i",
    async (status, { sender, receiver, worker, advance }) => {
      await sender.publish(order(0));
      await worker.idle();
      const answer = gate();
      receiver.answer(answer.wait, 200);
      const [head] = await sender.publishMany([keyed(1), keyed(2)]);
      await receiver.waitFor(2, PATIENCE);
      await sender.deliveries.cancel((await deliveryOf(sender, head)).id);
      // By the time that a later event is logged, the worker has acted on the cancel.
      await sender.publish(order(3));
      await untilSent(sender, 2);
      expect(arrivals(receiver)).toEqual([0, 1, 3]);

      answer.open(status);
      await worker.idle();
      await advance(HOUR);
      expect(arrivals(receiver)).toEqual([0, 1, 3, 2]);
      const ended = status === 200 ? "sent" : "cancelled";
      expect(await deliveryOf(sender, head)).toMatchObject({ status: ended, attemptCount: 1 });
    },
  );

  test("a follower cancelled while its head is in flight is passed over", async ({ sender, receiver, worker }) => {
    const answer = gate();
    receiver.answer(answer.wait, 200);
    const [, follower] = await sender.publishMany([keyed(1), keyed(2), keyed(3)]);
    await receiver.waitFor(1, PATIENCE);
    await sender.deliveries.cancel((await deliveryOf(sender, follower)).id);
    answer.open(200);
    await worker.idle();
    expect(arrivals(receiver)).toEqual([1, 3]);
  });

  test("a head that is cancelled and resent in flight goes again, and its key moves on", async ({
    sender,
    receiver,
    worker,
  }) => {
    const answer = gate();
    receiver.answer(answer.wait, 200);
    const [head] = await sender.publishMany([keyed(1), keyed(2)]);
    await receiver.waitFor(1, PATIENCE);
    const { id } = await deliveryOf(sender, head);
    await sender.deliveries.cancel(id);
    await sender.deliveries.resend(id);
    answer.open(200);
    await worker.idle();
    expect(arrivals(receiver).sort()).toEqual([1, 1, 2]);
    expect(await sender.stats()).toMatchObject({ sent: 2, pending: 0 });
  });

  test("one that is cancelled and resent is not overlooked by a lane that stays busy", async ({ sender, receiver }) => {
    await sender.endpoints.update("billing", { maxConcurrency: 2, timeoutMs: MINUTE });
    // The first read ends at the cancelled delivery's place in its key, and the follower makes the lane read again.
    await sender.publishMany([keyed(1), keyed(2), ...[3, 4, 5, 6, 7].map(order)]);
    await setTimeout(3);
    const { id } = await deliveryOf(sender, await sender.publish(keyed(8, "other")));
    await sender.deliveries.cancel(id);
    await sender.deliveries.resend(id);
    await sender.publish(order(9));
    const last = gate();
    receiver.answer({ status: 500, delayMs: 100 }, (request) => (numberOf(request) === 9 ? last.wait() : 200));
    sender.startWorker();

    await receiver.waitFor((request) => numberOf(request) === 8, PATIENCE);
    last.open(200);
    await untilSent(sender, 7);
    expect(arrivals(receiver).sort()).toEqual([1, 3, 4, 5, 6, 7, 8, 9]);
  });

  test("a change to the endpoint in mid-request keeps the order, and repeats nothing", async ({
    sender,
    receiver,
    worker,
  }) => {
    const answer = gate();
    receiver.answer(answer.wait, 200);
    await sender.publishMany([keyed(1), keyed(2), keyed(3)]);
    await receiver.waitFor(1, PATIENCE);
    await sender.endpoints.update("billing", { maxConcurrency: 8 });
    answer.open(200);
    await worker.idle();
    expect(arrivals(receiver)).toEqual([1, 2, 3]);
  });

  test("thousands of followers behind a waiting head are all set aside", async ({ sender, receiver, worker }) => {
    receiver.answer(500, 200);
    await sender.publishMany([...upTo(5000).map((number) => keyed(number)), order(0)]);
    await worker.idle();
    expect(arrivals(receiver)).toEqual([1, 0]);
    expect(await sender.stats()).toMatchObject({ sent: 1, pending: 5000 });
  });
});

describe.skipIf(!hasPostgres())("a transaction that commits after later ones", () => {
  const test = postgresTest;
  test.beforeEach(async ({ sender, receiver }) => {
    await sender.endpoints.create({ ...BILLING, url: receiver.url });
  });

  test("is delivered once the lane has been released", async ({ sender, receiver, database, worker, advance }) => {
    const early = await database.begin();
    await sender.publishMany([order(1), keyed(2)], { tx: early.tx });
    await sender.publishMany([order(3), keyed(4)]);
    await worker.idle();
    await advance(HOUR);
    expect(arrivals(receiver)).toEqual([3, 4]);

    await early.commit();
    await untilSent(sender, 4);
    expect(arrivals(receiver).sort()).toEqual([1, 2, 3, 4]);
  });

  test("is delivered while the lane is held and has read past it", async ({ sender, receiver, database, worker }) => {
    const early = await database.begin();
    await sender.publish(order(1), { tx: early.tx });
    const answer = gate();
    receiver.answer(200, answer.wait, 200);
    await sender.publishMany([order(2), order(3)]);
    await receiver.waitFor(2, PATIENCE);

    await early.commit();
    await untilSent(sender, 2);
    answer.open(200);
    await worker.idle();
    expect(arrivals(receiver)).toEqual([2, 3, 1]);
  });

  test("waits for its key's request in flight, which is not sent twice", async ({
    sender,
    receiver,
    database,
    worker,
  }) => {
    const early = await database.begin();
    const [, second] = await sender.publishMany([keyed(1), keyed(2)], { tx: early.tx });
    const answer = gate();
    receiver.answer(200, answer.wait, 200);
    await sender.publishMany([order(0), keyed(3), keyed(4)]);
    await receiver.waitFor(2, PATIENCE);

    await early.commit();
    await eventually(async () => expect(await deliveryOf(sender, second)).toMatchObject({ nextAttemptAt: null }));
    expect(arrivals(receiver)).toEqual([0, 3]);
    answer.open(200);
    await worker.idle();
    expect(arrivals(receiver)).toEqual([0, 3, 1, 2, 4]);
  });

  test("neither strands nor hurries a head that waits for a retry", async ({
    sender,
    receiver,
    database,
    worker,
    advance,
  }) => {
    const early = await database.begin();
    await sender.publishMany([keyed(1), keyed(2)], { tx: early.tx });
    receiver.answer(500, 200);
    await sender.publishMany([keyed(3), keyed(4)]);
    await worker.idle();
    await early.commit();
    await worker.idle();
    expect(arrivals(receiver)).toEqual([3, 1, 2]);
    await advance(HOUR);
    expect(arrivals(receiver)).toEqual([3, 1, 2, 3, 4]);
  });
});
