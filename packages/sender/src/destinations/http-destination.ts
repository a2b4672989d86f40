import { randomUUID } from "node:crypto";
import { BATCH_CONTENT_TYPE, userAgent } from "@hookwright/spec";
import type { Signer } from "@hookwright/spec/sign";
import { type Core, limitsOf, type SigningKeys } from "../core/index.js";
import { type ChannelSetup, type Exchange, maskedHeadersOf, type Outgoing } from "../http/index.js";
import type { EndpointSettings } from "../policy/index.js";
import { compileBody, type Render, SHIPPED } from "../templates/index.js";
import type { Capacity, Destination, DestinationRequest, Unsealed } from "./destination.js";
import { readAnswer } from "./http-answer.js";
import { batchBody, batchCapacity, readBatchAnswer } from "./http-batch.js";
import { loggedRequest } from "./logged-request.js";
import { hasSingleSignature, signerOf } from "./signers.js";
import { tooLargeAnswer } from "./too-large.js";

/** The part of a request that never varies. */
interface Head {
  /** The headers that are no secret: names and values in turn. */
  plain: string[];
  logged: string;
}

/** A URL that gets each delivery, or each batch of them, as one signed POST. */
export class HttpDestination implements Destination {
  readonly capacity: Capacity | null;
  readonly loggedRequest: string;
  readonly #core: Core;
  readonly #settings: EndpointSettings;
  readonly #setup: ChannelSetup;
  readonly #post: (request: Outgoing) => void;
  readonly #head: Head;
  readonly #batchHead: Head | undefined;
  readonly #render: Render | null;
  readonly #signer: Signer;
  /** For the grace period: the first request, and the one that follows a refusal. */
  readonly #grace: { first: Signer; second: Signer } | null;

  constructor(core: Core, { accountId, key, kind, settings, secrets }: Unsealed) {
    const { current, previous, auth, tls } = secrets;
    // Firewalls refuse a request without Accept. An endpoint's own replaces ours, and is no secret either.
    const acceptName = Object.keys(secrets.headers).find((name: string) => name.toLowerCase() === "accept") ?? "";
    const { [acceptName]: accept = "*/*", ...headers } = secrets.headers;
    const { timeoutMs } = limitsOf(core, kind, settings.limits);
    this.#core = core;
    this.#settings = settings;
    this.#setup = { endpoint: { accountId, key, kind, url: settings.url }, headers, auth, tls, timeoutMs };
    this.#post = core.transport.open(this.#setup);
    const head = (contentType: string): Head => {
      const plain = { "content-type": contentType, "user-agent": settings.userAgent ?? userAgent(core.brand), accept };
      const logged = loggedRequest(core.brand, settings, plain, maskedHeadersOf(this.#setup));
      return { plain: Object.entries(plain).flat(), logged };
    };
    this.#head = head(settings.contentType ?? SHIPPED.get(settings.body)?.contentType ?? "application/json");
    this.#batchHead = settings.batch && head(BATCH_CONTENT_TYPE);
    this.capacity = settings.batch ? batchCapacity(settings.batch) : null;

    this.loggedRequest = this.#head.logged;
    this.#render = settings.body ? compileBody(settings.body) : null;
    const signer = (...keys: SigningKeys[]): Signer => signerOf(core.brand, settings, ...keys);
    this.#signer = signer(current);
    this.#grace = previous && { first: signer(current, previous), second: signer(previous, current) };
  }

  check(argument: string): void {
    this.#core.transport.check(this.#setup, argument);
  }

  /** Where every scheme sends both signatures at once, there is nothing to fall back to. */
  fallsBack(nowMs: number): boolean {
    return this.#inGrace(nowMs) && hasSingleSignature(this.#settings);
  }

  send(request: DestinationRequest): void {
    const { deliveries } = request;
    if (deliveries.length === 1) {
      const { eventId, type, body: envelope } = deliveries[0] as (typeof deliveries)[number];
      const { logged } = this.#head;
      const body = this.#render ? this.#render(envelope) : envelope;
      if (body === null) process.nextTick(() => request.onEnd(tooLargeAnswer(logged)));
      else this.#signAndPost(request, this.#head, eventId, type, body);
      return;
    }
    this.#signAndPost(request, this.#batchHead as Head, `batch_${randomUUID()}`, undefined, batchBody(deliveries));
  }

  #signAndPost(request: DestinationRequest, head: Head, id: string, type: string | undefined, body: Buffer): void {
    const grace = this.#inGrace(request.startedMs) ? this.#grace : null;
    const headers = head.plain.slice();
    const sign = grace?.[request.previousSecret ? "second" : "first"] ?? this.#signer;
    const signed = sign(id, Math.floor(request.startedMs / 1000), body, type);
    for (const name in signed) headers.push(name, signed[name] as string);
    this.#post({
      headers,
      body,
      askToWrite: (go) => request.askToWrite(go),
      reserveRepeat: () => request.reserveRepeat?.() ?? 0,
      onEnd: (exchange: Exchange) => {
        const whole = readAnswer(exchange, request, head.logged, this.#core.time);
        if (whole && head === this.#batchHead) whole.record.batchId = id;
        // A receiver of batches may answer for a lone event as it would for a batch of one.
        request.onEnd(whole && this.capacity ? readBatchAnswer(whole, exchange, request.deliveries) : whole);
      },
    });
  }

  #inGrace(nowMs: number): boolean {
    return this.#grace !== null && nowMs < (this.#settings.previousUntilMs ?? 0);
  }
}
