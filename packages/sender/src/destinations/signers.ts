import { secretProblem } from "@hookwright/spec";
import { descriptionOf } from "@hookwright/spec/schemes";
import { createSigner, type Signer } from "@hookwright/spec/sign";
import type { SigningKeys } from "../core/index.js";
import type { SigningScheme } from "../model/index.js";
import type { EndpointSettings } from "../policy/index.js";

/** Signs under all of an endpoint's schemes: with the first keys, and with the others where a scheme has room. */
export function signerOf(brand: string, settings: EndpointSettings, ...keys: SigningKeys[]): Signer {
  const { schemes, standardKey, url } = settings;
  const signers = schemes.map((scheme: SigningScheme): Signer => {
    const ed25519 = scheme === "standard" && standardKey === "ed25519";
    const secrets = keys.flatMap((each: SigningKeys) => (ed25519 ? (each.privateKey ?? []) : each.secret));
    const description = scheme !== "standard" && secrets.some(secretProblem) && descriptionOf(scheme, brand);
    if (!description || (description.key ?? "text") !== "text") return createSigner({ scheme, secrets, brand, url });
    // The signer would take a secret that was stored `secretAsIs` for a slip in copying, so it gets the same bytes encoded.
    const encoded = secrets.map((secret: string) => Buffer.from(secret).toString("base64"));
    return createSigner({ scheme: { ...description, key: "base64" }, secrets: encoded, url });
  });
  if (signers.length === 1) return signers[0] as Signer;
  return (...request: Parameters<Signer>) => Object.assign({}, ...signers.map((sign: Signer) => sign(...request)));
}

/** Whether one of its schemes has room for a single signature. */
export function hasSingleSignature({ schemes }: EndpointSettings): boolean {
  return schemes.some((scheme: SigningScheme) => descriptionOf(scheme).separator === undefined);
}
