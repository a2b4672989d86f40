// An operator who replays, backfills, cancels and erases. After a kill or an error, the round is done again from its start.
import { setTimeout as sleep } from "node:timers/promises";
import type { EventInput } from "@hookwright/sender";
import { openSender } from "./open-sender.js";
import { ERASED_SUBJECT, isErased, OPERATED, type OperatorNews, planRounds, type Round } from "./operator-plan.js";
import { type ChildSettings, nowMs } from "./settings.js";

const GIVE_UP_MS = 90_000;

const settings: ChildSettings = JSON.parse(process.env.CHAOS_SETTINGS ?? "");
const account = openSender(settings).forAccount(OPERATED);
process.on("disconnect", () => process.exit(1));

function tell(news: OperatorNews): Promise<unknown> {
  return new Promise((resolve) => process.send?.(news, resolve));
}

async function operate(round: Round, giveUpAtMs: number): Promise<void> {
  const { number, type, first, second } = round;
  const subjectId = `${ERASED_SUBJECT} ${type}`;
  const eventOf = (_: unknown, n: number): EventInput => ({
    type,
    data: { n },
    idempotencyKey: String(n),
    subject: isErased(round, n) ? { id: subjectId } : undefined,
  });
  await account.publishMany(Array.from({ length: round.events }, eventOf));
  while ((await account.stats({ endpoint: first, hours: 1 })).pending > 0) {
    if (nowMs() > giveUpAtMs) throw new Error(`${first} still has pending deliveries.`);
    await sleep(100);
  }
  await account.endpoints.update(second, { events: [type] });
  const replay = await account.deliveries.replay({ endpoint: first, status: "sent" }, { idempotencyKey: first });
  await account.deliveries.backfill({ endpoint: second }, { idempotencyKey: second });
  // About as long as it takes a worker to start sending.
  await sleep(50);
  if (round.race === "cancel") await account.replays.cancel(replay.id);
  else await account.events.erase({ subjectId }).then(() => tell({ erased: number }));
}

const [, , resumeFrom = "0"] = process.argv;
for (const round of planRounds(settings).slice(Number(resumeFrom))) {
  await sleep(Math.max(0, settings.startMs + round.atMs - nowMs()));
  const giveUpAtMs = nowMs() + GIVE_UP_MS;
  for (;;) {
    try {
      await operate(round, giveUpAtMs);
      break;
    } catch (error) {
      if (nowMs() > giveUpAtMs) throw error;
      await sleep(100);
    }
  }
  await tell({ finished: round.number });
}
process.exit(0);
