import { reusing } from "@hookwright/spec/options";
import { descriptionOf, formatTime } from "@hookwright/spec/schemes";
import { MASK } from "../http/index.js";
import type { Attempt, BodyTemplate } from "../model/index.js";
import type { EndpointSettings } from "../policy/index.js";
import type { AttemptRecord } from "../stores/contract/index.js";
import { compileBody, expanded } from "../templates/index.js";

/** A request as the log keeps it. What varies from one to the next is left as slots, to be filled when it is read. */
interface Logged {
  url: string;
  headers: Record<string, string>;
  /** The template that made its body. */
  body?: BodyTemplate;
}

/** The event that a request carried. */
export interface Carried {
  eventId: string;
  type: string;
  /** Its envelope. */
  body: string;
}

/** `{timestamp}` is the attempt's start in seconds, and the next two are the same in another form. */
const SLOT = /\{(id|type|url|method|timestamp|milliseconds|rfc3339)\}/g;

/** The headers of an endpoint's schemes, with slots, and with their signatures masked. */
const signedHeaders = reusing((brand: string, schemes: EndpointSettings["schemes"]): Record<string, string> => {
  const headers: Record<string, string> = {};
  for (const scheme of schemes) {
    const { headers: templates, timeFormat = "seconds" } = descriptionOf(scheme, brand);
    for (const [name, template] of Object.entries(templates)) {
      const timed = timeFormat === "seconds" ? template : template.replace("{timestamp}", `{${timeFormat}}`);
      headers[name.toLowerCase()] = timed.replace(/^[^{]*\{signature\}[^{]*$|\{signature\}/, MASK);
    }
  }
  return headers;
});

/** An endpoint's requests as the log keeps them: masked JSON, which is built once for all of them. */
export function loggedRequest(
  brand: string,
  { url, schemes, body }: EndpointSettings,
  plain: Record<string, string>,
  masked: Record<string, string>,
): string {
  const headers = { ...plain, ...signedHeaders(brand, schemes), ...masked };
  const logged: Logged = { url, headers, ...(body && { body: expanded(body) }) };
  return JSON.stringify(logged);
}

/** The requests of one delivery's attempts, with their slots filled. If a template made any body, each has its own. */
export function requestsOf(
  attempts: readonly Pick<AttemptRecord, "request" | "startedMs" | "batchId">[],
  event: Carried,
): Attempt["request"][] {
  const all = attempts.map(({ request }) => JSON.parse(request) as Logged);
  const showsBodies = all.some(({ body }) => body !== undefined);
  const bodies = new Map<string | undefined, string>();
  return all.map(({ url, headers, body: template }, index) => {
    const { startedMs, batchId } = attempts[index] as AttemptRecord;
    const id = batchId ?? event.eventId;
    const seconds = Math.floor(startedMs / 1000);
    const values: Record<string, string> = { id, type: event.type, url, method: "POST", timestamp: String(seconds) };
    const fill = (_: string, slot: string): string => values[slot] ?? formatTime(slot as "rfc3339", seconds);
    for (const [name, value] of Object.entries(headers)) headers[name] = value.replace(SLOT, fill);
    if (!showsBodies) return { url, headers };
    const key = JSON.stringify(template);
    const body = bodies.get(key) ?? bodyText(template, event.body);
    bodies.set(key, body);
    return { url, headers, body };
  });
}

/** What is sent for an envelope: nothing if the template makes too much of it. */
export function bodyText(template: BodyTemplate | null | undefined, envelope: string): string {
  return template ? (compileBody(template)(envelope)?.toString() ?? "") : envelope;
}
