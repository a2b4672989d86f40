import { createHmac } from "node:crypto";
import { headerNames, secretProblem, userAgent } from "@hookwright/spec";
import { createSigner, mintKeyPair, mintSecret, publicKeyOf } from "@hookwright/spec/sign";
import vectors from "@hookwright/spec/vectors.json" with { type: "json" };
import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";

// The example key in Svix's README.
const SVIX_KEY = "whsk_6Xb/dCcHpPea21PS1N9VY/NZW723CEc77N4rJCubMbfVKIDij2HKpMKkioLlX0dRqSKJp4AJ6p9lMicMFs6Kvg==";
const svixBytes = Buffer.from(SVIX_KEY.slice(5), "base64");
const body = Buffer.from('{"type":"order.closed"}');

describe("createSigner", () => {
  test.each([
    ["sendops", "a workflow step", undefined],
    ["standard", "a workflow step", undefined],
    ["standard", "the published HMAC example", undefined],
    ["standard", "the published Ed25519 example", SVIX_KEY],
    ["standard", "the published Ed25519 example", `whsk_${svixBytes.subarray(0, 32).toString("base64")}`],
  ])("reproduces the %s vector for %s", (scheme, name, secretKey) => {
    const vector = vectors.signatures.find((each) => each.scheme === scheme && each.name === name);
    const sign = createSigner({ scheme, secrets: secretKey ? [secretKey] : vector.secrets });
    const headers = sign(vector.id, vector.now, Buffer.from(vector.body));
    expect(Object.fromEntries(new Headers(headers))).toEqual(vector.headers);
  });

  test("sendops signs with the newest secret alone", () => {
    const secrets = [mintSecret(), mintSecret()];
    expect(createSigner({ secrets })("id", 1, body)).toEqual(createSigner({ secrets: [secrets[0]] })("id", 1, body));
  });

  test("standard signs with each secret, and the standardwebhooks package accepts each HMAC", () => {
    const secrets = [mintSecret(), mintSecret()];
    const sign = createSigner({ scheme: "standard", secrets: [mintKeyPair().secretKey, ...secrets] });
    const headers = sign("msg_1", Math.floor(Date.now() / 1000), body);
    expect(headers["webhook-signature"]).toMatch(/^v1a,\S+ v1,\S+ v1,\S+$/);
    for (const secret of secrets) expect(new Webhook(secret).verify(body, headers)).toEqual({ type: "order.closed" });
  });

  test("each of many signers keeps its own brand and secret", () => {
    const made = Array.from({ length: 200 }, (_, index) => {
      const [brand, secret] = [`Brand${index % 100}`, mintSecret()];
      return { brand, secret, sign: createSigner({ secrets: [secret], brand }) };
    });
    for (const { brand, secret, sign } of made) {
      const digest = createHmac("sha256", secret).update("1.").update(body).digest("hex");
      expect(sign("id", 1, body)[`X-${brand}-Signature`]).toBe(`v1=${digest}`);
    }
  });

  test("a brand renames all four headers", () => {
    const headers = createSigner({ secrets: [mintSecret()], brand: "Acme" })("id", 1, body);
    expect(Object.keys(headers)).toEqual(["X-Acme-Timestamp", "X-Acme-Signature", "X-Acme-Delivery-Id"]);
    expect(userAgent("Acme")).toBe("Acme-Webhook/1.0");
  });

  test.each(["", "Acme Inc", "Acme\r\nX-Evil: 1", "Acmé", 5])("the brand %j is refused", (brand) => {
    expect(() => headerNames(brand)).toThrow(/^invalid_brand: brand must be/);
    expect(() => userAgent(brand)).toThrow(/^invalid_brand/);
  });

  test.each([
    [{ secrets: [] }, /secrets must be a list/],
    [{ secrets: "secret" }, /secrets must be a list/],
    [{ secrets: ["a"], scheme: "stripe" }, /"sendops" or "standard"/],
    [{ secret: "a" }, /"secret" is not an option/],
    [{ secrets: ["a", "b\n"] }, /secrets\[1\] ends with a newline/],
    [{ secrets: [SVIX_KEY] }, /only the scheme "standard"/],
    [{ secrets: ["not base64!"], scheme: "standard" }, /base64/],
    [{ secrets: [publicKeyOf(SVIX_KEY)], scheme: "standard" }, /cannot sign/],
    [{ secrets: [`whsk_${Buffer.alloc(64, 1).toString("base64")}`], scheme: "standard" }, /two halves/],
  ])("%j is refused", (options, message) => {
    expect(() => createSigner(options)).toThrow(message);
  });

  test.each([1.5, -1, Number.NaN, 1e15])("the timestamp %d, which no receiver would accept, is refused", (seconds) => {
    expect(() => createSigner({ secrets: ["a"] })("id", seconds, body)).toThrow(/whole Unix seconds/);
  });
});

describe("secrets", () => {
  test("a minted secret is 32 fresh bytes", () => {
    expect(mintSecret()).toMatch(/^whsec_[A-Za-z\d+/]{43}=$/);
    expect(mintSecret()).not.toBe(mintSecret());
  });

  test("a secret key gives its public key", () => {
    const { secretKey, publicKey } = mintKeyPair();
    expect(publicKeyOf(secretKey)).toBe(publicKey);
    expect(publicKeyOf(SVIX_KEY)).toBe("whpk_1SiA4o9hyqTCpIqC5V9HUakiiaeACeqfZTInDBbOir4=");
    expect(() => publicKeyOf(mintSecret())).toThrow(/Only a whsk_ key/);
  });

  test.each([
    [undefined, "is empty or missing"],
    ["undefined", "is empty or missing"],
    [Buffer.from("hunter2"), "must be a string"],
    ["hunter2\n", "ends with a newline (U+000A)"],
    ["hunter2\r\n", "ends with a carriage return (U+000D)"],
    ["hunter2\u00A0", "ends with a stray character (U+00A0)"],
    [" hunter2", "starts with a space (U+0020)"],
    ['"hunter2"', "starts with a double quote (U+0022)"],
    ["“hunter2”", "starts with a stray character (U+201C)"],
    ["\uFEFFhunter2", "starts with a byte-order mark (U+FEFF)"],
    ["hunter2\nmore", "contains a newline (U+000A)"],
    ["hunter2\u200Bmore", "contains a stray character (U+200B)"],
  ])("%j %s", (secret, problem) => {
    expect(secretProblem(secret)).toContain(problem);
    expect(secretProblem(secret)).not.toContain("hunter2");
  });

  test.each([mintSecret(), "It's a Secret to Everybody", "clé 🔑"])(
    "spaces, quotes and any script are fine inside (%#)",
    (secret) => {
      expect(secretProblem(secret)).toBeUndefined();
    },
  );
});
