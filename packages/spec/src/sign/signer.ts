import { createHmac, createSecretKey, sign } from "node:crypto";
import { DEFAULT_BRAND, MAX_SIGNATURES } from "../constants.js";
import { SpecError } from "../errors.js";
import { type Check, checker, pathText, reusing } from "../options/index.js";
import { fromDescription } from "../schemes/described.js";
import type { HashName, SenderScheme } from "../schemes/description.js";
import type { Scheme } from "../schemes/scheme.js";
import { descriptionOf, senderScheme } from "../schemes/sender-schemes.js";
import { ED25519_LABEL, standard } from "../schemes/standard.js";
import { formatTime } from "../schemes/times.js";
import { headerWriter } from "../schemes/write-headers.js";
import { importPrivateKey } from "./ed25519.js";

/** What `createSigner` takes. */
export interface SignerOptions {
  /** `sendops`, `standard`, or the description of a scheme. Default: `"sendops"`. */
  scheme?: SenderScheme | undefined;
  /**
   * Newest first. `standard`, and a description with a `separator`, sign with each, and the rest with the first alone.
   * Under `standard`, a `whsk_` key signs by Ed25519.
   */
  secrets: readonly string[];
  /** The name in the `sendops` headers; other schemes have none in their own. Default: `"SendOps"`. */
  brand?: string | undefined;
  /** Where the requests go. Required by a description with `{url}`. */
  url?: string | undefined;
}

/**
 * Gives the scheme's headers for one POST. `Content-Type` and `User-Agent` are the caller's. `type` is required by a
 * description with `{type}`.
 */
export type Signer = (id: string, timestampSeconds: number, body: Uint8Array, type?: string) => Record<string, string>;

type KeySigner = (prefix: string, body: Uint8Array, suffix: string) => string;

const check: Check = checker(({ path, problem }) => new SpecError("invalid_option", `${pathText(path)} ${problem}`));

/** All that does not depend on the keys. */
const prepare = reusing((given: SenderScheme, brand: string) => {
  const description = descriptionOf(given, brand);
  const templates = [description.signed, ...Object.values(description.headers)].join();
  return {
    description,
    scheme: given === "standard" ? standard() : fromDescription(description),
    write: headerWriter(description),
    needsUrl: templates.includes("{url}"),
    needsType: templates.includes("{type}"),
  };
});

/** Checks and prepares the keys once, and returns a synchronous function that signs with them. */
export function createSigner({
  scheme: given = "sendops",
  secrets,
  brand = DEFAULT_BRAND,
  url,
  ...unknown
}: SignerOptions): Signer {
  const [stray] = Object.keys(unknown);
  if (stray) throw new SpecError("invalid_option", `"${stray}" is not an option. Use scheme, secrets, brand or url.`);
  const { description, scheme, write, needsUrl, needsType } = prepare(check(senderScheme, given, "scheme"), brand);
  if (needsUrl && !url) throw new SpecError("invalid_option", "url is needed, for the scheme's {url}.");

  const list = Array.isArray(secrets) && secrets.length <= MAX_SIGNATURES ? secrets : [];
  const all = list.map((secret, index) => keySigner(scheme, secret, `secrets[${index}]`));
  if (all.length === 0)
    throw new SpecError("invalid_option", `secrets must be a list of 1 to ${MAX_SIGNATURES} secrets.`);
  const signers = description.separator === undefined ? all.slice(0, 1) : all;

  return (id, timestampSeconds, body, type) => {
    if (!(Number.isInteger(timestampSeconds) && timestampSeconds >= 0 && timestampSeconds < 1e15)) {
      throw new SpecError("invalid_option", "timestampSeconds must be whole Unix seconds. Round it down.");
    }
    if (needsType && !type) throw new SpecError("invalid_option", "type is needed, for the scheme's {type}.");
    const values = {
      id,
      timestamp: formatTime(description.timeFormat, timestampSeconds),
      type,
      url,
      method: "POST",
      signature: "",
    };
    const prefix = scheme.prefix(values);
    const suffix = scheme.suffix(values);
    return write(
      values,
      signers.map((signer) => signer(prefix, body, suffix)),
    );
  };
}

function keySigner(scheme: Scheme, secret: string, name: string): KeySigner {
  const key = scheme.key(secret);
  if (typeof key === "string") throw new SpecError("invalid_secret", `${name} ${key}`);
  if (key.kind === "ed25519-public") {
    throw new SpecError("invalid_secret", `${name} is a public key, which cannot sign. Use its whsk_ key.`);
  }
  if (key.kind === "ed25519-private") {
    const privateKey = importPrivateKey(key.bytes);
    return (prefix, body) =>
      ED25519_LABEL + sign(null, Buffer.concat([Buffer.from(prefix), body]), privateKey).toString("base64");
  }
  const hmacKey = createSecretKey(key.bytes);
  return (prefix, body, suffix) => {
    const hmac = createHmac(scheme.hash as HashName, hmacKey);
    if (prefix) hmac.update(prefix);
    hmac.update(body);
    if (suffix) hmac.update(suffix);
    return scheme.label + hmac.digest(scheme.encoding);
  };
}
