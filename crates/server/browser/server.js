/** A real `delvekit serve`, on a loopback port and a data folder of its own. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const BINARY =
  resolve(process.env.DELVEKIT ?? fileURLToPath(new URL("../../../target/debug/delvekit", import.meta.url)));

export class Server {
  /** The origin, such as `http://127.0.0.1:40123`. */
  url = "";
  /** Its data is kept here. */
  folder = "";
  #arguments;
  #process;

  /** `pack` is a path or a bundled id. */
  static async open(pack) {
    const server = new Server();
    server.folder = await mkdtemp(join(tmpdir(), "delvekit-"));
    server.#arguments = ["serve", ...(pack ? [pack] : []), "--no-open", "--data", server.folder];
    await server.start();
    return server;
  }

  /** The first start takes any free port, and later ones take the same again. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(BINARY, [...this.#arguments, "--host", "127.0.0.1", "--port", port], {
      // With no pack, new ones are made in the working folder.
      cwd: this.folder,
      env: { ...process.env, DELVEKIT_CACHE: "" },
    });
    this.#process = child;
    this.url = await new Promise((resolve, reject) => {
      let output = "";
      const listen = (text) => {
        output += text;
        const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(output);
        if (address) resolve(address[1]);
      };
      child.stdout.on("data", listen);
      child.stderr.on("data", listen);
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`${BINARY} stopped:\n${output}`)));
    });
  }

  /** It gets no chance to tidy up, as in a crash. */
  async stop() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async close() {
    await this.stop();
    await rm(this.folder, { recursive: true });
  }

  /** Calls a route under `/api`, and throws if it is refused. */
  async call(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const answer = await fetch(`${this.url}/api/${path}`, { method, headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(`${method} ${path}: ${await answer.text()}`);
    return answer.json();
  }

  /** Starts a game, such as `newGame("guild", { encounter: "rats" })`. */
  async newGame(pack, start, seed = 1) {
    const { id } = await this.call("POST", "games", { pack, start, seed: String(seed) });
    const ask = (request) => this.call("POST", `games/${id}`, request);
    const apply = async (command) => {
      const { revision } = await ask({ request: "view" });
      return ask({ request: "apply", command, revision });
    };
    /** Gives the bot's commands until the view passes `test`. */
    const playUntil = async (test) => {
      while (!test((await ask({ request: "view" })).view)) {
        await apply((await ask({ request: "hint" })).command);
      }
    };
    return { id, address: `/#/game/${id}`, ask, apply, playUntil };
  }
}
