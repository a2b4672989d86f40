// The log keeps each attempt's template and not its result, so what a template makes of an envelope must never change.
import { isObject, Refusal, type Rule, refuse, reusing, within } from "@hookwright/spec/options";
import type { BodyTemplate } from "../model/index.js";
import { cutOut, textOf, type Value, type Wanted } from "./json-text.js";
import { type Placeholder, parsePlaceholder } from "./placeholder.js";
import { SHIPPED } from "./shipped.js";

/** The most that a template may make of one event. */
export const MAX_BODY_BYTES = 1_048_576;

const MAX_TEMPLATE_BYTES = 8192;
const MAX_NESTING = 32;

/** One envelope's way through a template. `room` is how many more characters its values may add. */
interface Run {
  envelope: Value;
  room: number;
}

/** What compiling a template keeps track of. `left` stops the work early on one that is far too large. */
interface Plan {
  wanted: Wanted;
  left: number;
}

/** Gives one value's JSON text, or `undefined` to leave it out. */
type Part = (run: Run) => string | undefined;

/** A doubled brace, a placeholder, or a brace that is neither. */
const BRACES = /(\{\{|\}\}|\{[^{}]*\}|[{}])/;

/** The template as JSON, with a name replaced by what it stands for. */
export function expanded(body: BodyTemplate): BodyTemplate {
  return SHIPPED.get(body)?.template ?? body;
}

/** Checks an endpoint's `body`, and gives a copy of it. */
export const bodyTemplate: Rule<BodyTemplate> = (value: unknown): BodyTemplate => {
  const template = expanded(value as BodyTemplate);
  if (typeof template === "string" ? !/^\{[^{}"]+\}$/.test(template) : typeof template !== "object") {
    const names = [...SHIPPED.keys()].map((name) => `"${name}"`).join(", ");
    refuse(`an object, an array, one placeholder such as "{data}", or one of ${names}`);
  }
  partOf(template, 0, { wanted: new Map(), left: MAX_TEMPLATE_BYTES });
  const json = JSON.stringify(value);
  return Buffer.byteLength(json) > MAX_TEMPLATE_BYTES ? tooLarge() : JSON.parse(json);
};

/** Makes a body of an envelope, or gives `null` if that would be over `MAX_BODY_BYTES`. */
export type Render = (envelope: Buffer | string) => Buffer | null;

/** Prepares a template that has passed `bodyTemplate`. */
export const compileBody: (body: BodyTemplate) => Render = reusing((body: BodyTemplate): Render => {
  const wanted: Wanted = new Map();
  const root = partOf(expanded(body), 0, { wanted, left: MAX_TEMPLATE_BYTES });
  return (envelope: Buffer | string): Buffer | null => {
    const run = { envelope: cutOut(envelope.toString(), wanted), room: MAX_BODY_BYTES };
    const bytes = Buffer.from(root(run) ?? "null");
    return run.room < 0 || bytes.length > MAX_BODY_BYTES ? null : bytes;
  };
});

function tooLarge(): never {
  throw new Refusal(`must be at most ${MAX_TEMPLATE_BYTES} bytes as JSON.`);
}

function partOf(template: unknown, depth: number, plan: Plan): Part {
  plan.left -= typeof template === "string" ? template.length + 1 : 1;
  if (plan.left < 0) tooLarge();
  if (depth > MAX_NESTING) refuse(`nested at most ${MAX_NESTING} levels deep`);
  if (typeof template === "string") return stringPart(template, plan.wanted);
  if (template === null || typeof template === "boolean" || Number.isFinite(template)) {
    const json = JSON.stringify(template);
    return () => json;
  }
  const inner = (key: string | number, value: unknown): Part =>
    within(key, (each) => partOf(each, depth + 1, plan), value);
  if (Array.isArray(template))
    return listPart(
      "[",
      "]",
      Array.from(template, (item, index) => ["", inner(index, item)]),
    );
  if (!isObject(template) || Object.prototype.toString.call(template) !== "[object Object]") refuse("a JSON value");
  return listPart(
    "{",
    "}",
    Object.entries(template).map(([key, value]) => [`${JSON.stringify(key)}:`, inner(key, value)]),
  );
}

function listPart(open: string, close: string, members: [label: string, part: Part][]): Part {
  return (run: Run): string => {
    let json = "";
    for (const [label, part] of members) {
      const value = part(run);
      if (value !== undefined) json += `${json === "" ? "" : ","}${label}${value}`;
    }
    return open + json + close;
  };
}

function stringPart(template: string, wanted: Wanted): Part {
  const pieces = template.split(BRACES).flatMap((piece: string, index: number): (string | Placeholder)[] => {
    if (index % 2 === 0) return piece === "" ? [] : [escaped(piece)];
    if (piece === "{{" || piece === "}}") return [piece.slice(1)];
    if (piece.length === 1)
      throw new Refusal(`has a "${piece}" without its pair. For a brace as text, write it twice.`);
    return [parsePlaceholder(piece.slice(1, -1), wanted)];
  });
  const [only] = pieces;
  if (pieces.length === 1 && typeof only === "object") {
    return (run: Run) => counted(only, run) ?? (only.optional ? undefined : "null");
  }
  return (run: Run): string => {
    let json = '"';
    for (const piece of pieces) json += typeof piece === "string" ? piece : asText(counted(piece, run) ?? "null");
    return `${json}"`;
  };
}

function counted(placeholder: Placeholder, run: Run): string | undefined {
  if (run.room < 0) return undefined;
  const json = placeholder.read(run.envelope);
  run.room -= json?.length ?? 0;
  return json;
}

/** A value as it stands inside a JSON string. One that is a string is escaped already. */
function asText(json: string): string {
  return json.startsWith('"') ? json.slice(1, -1) : escaped(textOf(json));
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}
