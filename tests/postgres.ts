/**
 * PostgreSQL for tests: a throwaway server from Debian's or conda-forge's programs, or the one at
 * TEST_DATABASE_URL, whose user must be able to create databases.
 */
import { chownSync, existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import postgres from "postgres";
import { testNeeding } from "./needs.ts";
import { scratch } from "./scratch.ts";

const DEBIAN = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const NOBODY = Deno.uid() === 0 ? { uid: 65534, gid: 65534 } : undefined;
const GIVEN_URL = Deno.env.get("TEST_DATABASE_URL") || undefined;

const programs = [
  ...(Deno.env.get("PATH") ?? "").split(delimiter),
  join(Deno.env.get("CONDA_PREFIX") ?? "/opt/conda", "bin"),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN) : []).sort((a, b) => +b - +a)
    .map((version) => join(DEBIAN, version, "bin")),
].find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));

export const hasPostgres = Boolean(GIVEN_URL ?? programs);

export const postgresTest = testNeeding(
  hasPostgres,
  "install PostgreSQL, or set TEST_DATABASE_URL",
);

/** `await using server = await startPostgres()`. It removes all that it made. */
export async function startPostgres() {
  const own = GIVEN_URL ? undefined : await startOwn();
  const url = GIVEN_URL ?? own.url;
  const admin = postgres(url, { max: 1, backoff: 0.05, onnotice() {} });
  const made: string[] = [];
  return {
    /** The address of a new, empty database. */
    async database(): Promise<string> {
      const name = `dino_test_${crypto.randomUUID().replaceAll("-", "")}`;
      await admin.unsafe(`CREATE DATABASE ${name}`);
      made.push(name);
      return Object.assign(new URL(url), { pathname: name }).href;
    },
    async [Symbol.asyncDispose]() {
      for (const name of own ? [] : made) await admin.unsafe(`DROP DATABASE ${name} (FORCE)`);
      await admin.end();
      await own?.stop();
    },
  };
}

async function startOwn() {
  const folder = scratch();
  if (NOBODY) chownSync(folder.path, NOBODY.uid, NOBODY.gid);
  const command = (name: string, ...args: string[]) =>
    new Deno.Command(join(programs, name), {
      ...NOBODY,
      args: ["-D", "data", ...args],
      cwd: folder.path,
      env: { LC_ALL: "C" },
      stdout: "null",
      stderr: "piped",
    });
  const made = await command("initdb", "-U", "dino", "-A", "trust", "-E", "UTF8", "-N").output();
  if (!made.success) throw new Error(new TextDecoder().decode(made.stderr));

  const probe = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = probe.addr;
  probe.close();
  const server = command("postgres", "-h", "127.0.0.1", "-p", `${port}`, "-k", "").spawn();
  const ready = Promise.withResolvers<void>();
  const ended = (async () => {
    let log = "";
    for await (const text of server.stderr.pipeThrough(new TextDecoderStream())) {
      log = log.slice(-2000) + text;
      if (log.includes("ready to accept connections")) ready.resolve();
    }
    await server.status;
    folder[Symbol.dispose]();
    ready.reject(new Error(`PostgreSQL did not start:\n${log}`));
  })();
  await ready.promise;
  return {
    url: `postgres://dino@127.0.0.1:${port}/postgres`,
    stop() {
      server.kill("SIGQUIT");
      return ended;
    },
  };
}

/** A way to a database that a test can cut, as a network would, whoever runs the database. */
export function cable(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const listen = (port: number) => Deno.listen({ hostname: "127.0.0.1", port });
  const sockets = new Set<Deno.Conn>();
  let listener = listen(0);
  const host = `127.0.0.1:${listener.addr.port}`;
  const ownPort = listener.addr.port;
  let state: "whole" | "silent" | "cut" = "whole";

  async function carry(from: Deno.Conn, to: Deno.Conn) {
    sockets.add(from);
    const filter = new TransformStream({
      transform: (bytes, out) => void (state === "whole" && out.enqueue(bytes)),
    });
    await from.readable.pipeThrough(filter).pipeTo(to.writable).catch(() => {});
  }
  async function accept() {
    for await (const near of listener) {
      const far = await Deno.connect({ hostname, port: Number(port || 5432) });
      for (const socket of [near, far]) socket.setNoDelay();
      carry(near, far);
      carry(far, near);
    }
  }
  function cut() {
    if (state !== "cut") listener.close();
    state = "cut";
    for (const socket of sockets) Promise.try(() => socket.close()).catch(() => {});
    sockets.clear();
  }
  let accepting = accept();
  return {
    url: Object.assign(new URL(databaseUrl), { host }).href,
    /** Closes each connection, and refuses new ones. */
    cut,
    /** Keeps connections open, and carries nothing. */
    silence: () => void (state = "silent"),
    async mend() {
      cut();
      // The port is free only once the wait for a connection has ended.
      await accepting;
      cut();
      listener = listen(ownPort);
      state = "whole";
      accepting = accept();
    },
    [Symbol.dispose]: cut,
  };
}
