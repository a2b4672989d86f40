import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Child } from "../processes/child.js";
import { type CertificateFiles, makeCertificate } from "../sink/certificate.js";
import type * as sink from "../sink/sink.js";
import { ENGINES, type Engine, type EngineName } from "./databases.js";

/** A database's contents at the start of a trial. */
export interface Seed {
  engine: EngineName;
  fill(rig: Rig, location: string): Promise<unknown>;
}

export type Protocol = "http" | "https";

/** What trials share: the sink, the database servers and the seeded databases. Each is made when first needed. */
export class Rig {
  readonly sink = new Child<typeof sink>("sink/sink.js");
  readonly engines = new Map<EngineName, Engine>();
  /** Where the running trial's CPU profile goes, when profiling. */
  profilePath: string | undefined;
  readonly scale: number;
  readonly #folder = mkdtempSync(join(tmpdir(), "hookwright-bench-"));
  readonly #origins = new Map<Protocol, string>();
  readonly #seeded = new Map<Seed, string>();
  #cleanups: (() => Promise<unknown>)[] = [];
  #certificate: CertificateFiles | undefined;

  constructor(scale: number) {
    this.scale = scale;
    process.on("exit", () => rmSync(this.#folder, { recursive: true, force: true }));
  }

  scaled(amount: number): number {
    return Math.ceil(amount * this.scale);
  }

  origin(protocol: Protocol = "http"): Promise<string> {
    return remembered(this.#origins, protocol, () => {
      if (protocol === "http") return this.sink.call("listen");
      this.#certificate = makeCertificate(this.#folder);
      return this.sink.call("listen", this.#certificate);
    });
  }

  engine(name: EngineName): Promise<Engine> {
    return remembered(this.engines, name, () => ENGINES[name](this.#folder));
  }

  /** A process that lasts until `cleanUp`. */
  spawn<Module>(path: string): Child<Module> {
    const child = new Child<Module>(path, this.#certificate && { NODE_EXTRA_CA_CERTS: this.#certificate.cert });
    this.defer(() => child.end());
    return child;
  }

  /** The one original of a seed, which must not be changed. */
  original(seed: Seed): Promise<string> {
    return remembered(this.#seeded, seed, () => this.#fill(seed));
  }

  /** A database with the seed's contents that lasts until `cleanUp`. */
  async database(seed: Seed): Promise<string> {
    const engine = await this.engine(seed.engine);
    const location = await (engine.copy ? engine.copy(await this.original(seed)) : this.#fill(seed));
    this.defer(() => engine.drop(location));
    return location;
  }

  /** Does the part of `database` that all rounds share. */
  async prepare(seed: Seed): Promise<void> {
    if ((await this.engine(seed.engine)).copy) await this.original(seed);
  }

  defer(cleanup: () => Promise<unknown>): void {
    this.#cleanups.push(cleanup);
  }

  /** Ends a trial. */
  async cleanUp(): Promise<void> {
    for (const cleanup of this.#cleanups.splice(0).reverse()) await cleanup();
  }

  async close(): Promise<void> {
    await this.cleanUp();
    await this.sink.end();
    for (const engine of this.engines.values()) await engine.stop?.();
  }

  async #fill(seed: Seed): Promise<string> {
    const engine = await this.engine(seed.engine);
    const location = await engine.create();
    const outer = this.#cleanups;
    this.#cleanups = [];
    try {
      await seed.fill(this, location);
    } finally {
      await this.cleanUp();
      this.#cleanups = outer;
    }
    await engine.seal?.(location);
    return location;
  }
}

async function remembered<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => Promise<Value>): Promise<Value> {
  const value = memory.get(key) ?? (await make());
  memory.set(key, value);
  return value;
}
