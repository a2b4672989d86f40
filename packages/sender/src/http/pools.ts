import type { Socket } from "node:net";
import { createSecureContext, type SecureContext, type SecureContextOptions } from "node:tls";
import { Deadlines, type Watched, WatchList } from "../time/index.js";
import type { Allowance } from "./address-rules.js";
import type { Network, Peer } from "./dial.js";

/**
 * While this many are idle, each new socket takes the place of the one that has been idle longest. None is closed as its
 * answer comes: after a burst, the handshakes to replace them would make every request slow, and so cause the next burst.
 */
const MAX_IDLE_SOCKETS = 1024;
/** Beyond this many, idle sockets are kept only briefly, so that a busy endpoint always finds room for its own. */
const CROWDED_SOCKETS = 768;
const SWEEP_MS = 500;
/** An empty pool is kept for its TLS session and parsed certificates, and for longer than any request can take. */
const KEEP_EMPTY_MS = 330_000;

/** An origin with the rules and the certificates that it is reached under. */
export interface Route {
  /** Requests may share a socket exactly when their keys are equal. */
  readonly key: string;
  readonly url: URL;
  /** The request line and the `Host` header. */
  readonly requestStart: string;
  readonly allowance: Allowance;
  readonly tls: SecureContextOptions | null;
}

/** One socket that is kept between requests, and carries one at a time. */
export interface Connection extends Watched {
  readonly socket: Socket;
  readonly pool: Pool;
  /** Whoever is using it. */
  user: { onData(bytes: Buffer): void; onClose(error: Error | null): void } | null;
  /** While it is idle: since when, and the headers of its last answer. */
  idleSinceAt: number;
  head: string;
}

/** The sockets of one route. */
export interface Pool extends Peer {
  /** The most recently used is last. */
  readonly idle: Connection[];
  usedAt: number;
}

/** All of a transport's sockets. None keeps the process alive: the timer of a request's deadline does that. */
export class Pools {
  readonly network: Network;
  readonly deadlines: Deadlines = new Deadlines();
  closed = false;
  readonly #pools = new Map<string, Pool>();
  readonly #idle = new WatchList<Connection>();
  #timer: NodeJS.Timeout | undefined;

  constructor(network: Network) {
    this.network = network;
  }

  for({ key, url, allowance, tls }: Route): Pool {
    let pool = this.#pools.get(key);
    if (pool) pool.usedAt = performance.now();
    else {
      let context: SecureContext | undefined;
      const secureContext = (): SecureContext => {
        context ??= tls ? createSecureContext(tls) : this.network.defaultContext();
        return context;
      };
      pool = { url, allowance, secureContext, session: undefined, idle: [], usedAt: performance.now() };
      if (this.#pools.size === 0) this.#timer = setInterval(() => this.#sweep(), SWEEP_MS).unref();
      this.#pools.set(key, pool);
    }
    return pool;
  }

  /** The connection that was used last, and so is the least likely to be stale. */
  take(pool: Pool): Connection | undefined {
    const at = pool.idle.findLastIndex((each: Connection) => !isWriting(each));
    const [connection] = at === -1 ? [] : pool.idle.splice(at, 1);
    if (connection) this.#idle.remove(connection);
    return connection;
  }

  /** Makes a connection of a socket that has just been opened. */
  adopt(pool: Pool, socket: Socket): Connection {
    const { items } = this.#idle;
    if (items.length >= MAX_IDLE_SOCKETS) this.discard(items.reduce((a, b) => (b.idleSinceAt < a.idleSinceAt ? b : a)));
    const connection: Connection = { socket, pool, user: null, idleSinceAt: performance.now(), head: "", slot: -1 };
    const closed = (): void => (connection.user ? connection.user.onClose(socket.errored) : this.discard(connection));
    // Bytes that nobody asked for would be taken for the next request's answer.
    socket.on("data", (bytes: Buffer) => (connection.user ? connection.user.onData(bytes) : this.discard(connection)));
    socket.on("end", closed).on("close", closed).unref();
    return connection;
  }

  /** Takes back a connection whose answer was read to its end. */
  release(connection: Connection, head: string): void {
    const { pool } = connection;
    connection.user = null;
    connection.head = head;
    connection.idleSinceAt = performance.now();
    pool.idle.push(connection);
    this.#idle.add(connection);
  }

  discard(connection: Connection): void {
    const { idle } = connection.pool;
    if (this.#idle.remove(connection)) idle.splice(idle.indexOf(connection), 1);
    connection.user = null;
    connection.socket.destroy();
  }

  /** Ends every request, and closes every socket. */
  close(): void {
    this.closed = true;
    this.deadlines.expireAll();
    this.#sweep(Number.POSITIVE_INFINITY);
  }

  #sweep(nowAt: number = performance.now()): void {
    for (const [key, pool] of this.#pools) {
      for (const each of [...pool.idle]) {
        const crowded = this.#idle.items.length > CROWDED_SOCKETS;
        if (isWriting(each) || nowAt - each.idleSinceAt >= (crowded ? SWEEP_MS : keepMs(each.head))) this.discard(each);
      }
      if (pool.idle.length === 0 && nowAt - pool.usedAt > KEEP_EMPTY_MS) this.#pools.delete(key);
    }
    if (this.#pools.size === 0) clearInterval(this.#timer);
  }
}

/**
 * Its answer may have come before the whole request had gone. TLS reports even a finished write only later in that turn of
 * the event loop, so such a socket is passed over, and only a sweep closes it.
 */
function isWriting({ socket }: Connection): boolean {
  return socket.writableLength > 0;
}

/** How long to keep an idle socket: 2 s less than the receiver says that it will, so that this side closes first. */
function keepMs(head: string): number {
  const [, seconds = 6] = /^keep-alive:.*timeout=(\d+)/im.exec(head) ?? [];
  return Math.min(Number(seconds) - 2, 60) * 1000;
}
