// A real `shipmate-cli serve` on loopback, with a game and a home folder of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const CLI = process.env.SM_TEST_CLI;
export const PARTY = "hero add Ada scout; hero add Bo engineer";


/** The options for the pack of version 0.2.0, whose campaign has no maps. */
export const OLD_PACK = ["--pack", fileURLToPath(new URL("../cli/recordings/packs/shipmate.xml", import.meta.url))];
export class Host {
  static async start(t, script, env = {}, ...options) {
    const host = new Host(env);

    t.after(async () => {
      await host.stop();
      rmSync(host.home, { recursive: true });
    });
    host.play(script, ...options);
    return host.serve();
  }

  constructor(env) {
    this.home = mkdtempSync(join(tmpdir(), "shipmate-"));
    this.game = join(this.home, "game");
    this.env = { ...process.env, XDG_STATE_HOME: this.home, XDG_DATA_HOME: this.home, ...env };
    // A test must not keep the user's own computer awake.
    delete this.env.DBUS_SESSION_BUS_ADDRESS;
  }

  run(args, input = "") {
    return execFileSync(CLI, args, { input, env: this.env, encoding: "utf8", stdio: "pipe" });
  }

  play(script, ...options) {
    const lines = this.run(["play", this.game, "--seed=1", "--format=json", ...options], script.replaceAll(";", "\n"));

    return lines.split("\n").filter(Boolean).map(JSON.parse);
  }

  /** Plays beside the server, and has it tell the pages at once. Resolves to the step. */
  async playAndTell(script) {
    for (const { ok, error } of this.play(script)) assert.ok(ok, error);
    return (await this.state()).step;
  }

  spawn(...args) {
    const options = { env: this.env, stdio: ["ignore", "pipe", "inherit"] };

    this.child = spawn(CLI, ["serve", this.game, "--listen=127.0.0.1", "--port=0", ...args], options);
    return createInterface(this.child.stdout);
  }

  async serve(...args) {
    const [line] = await once(this.spawn("--format=json", ...args), "line");

    this.url = JSON.parse(line).url;
    return this;
  }

  async stop(signal = "SIGTERM") {
    const child = this.child;

    this.child = null;
    if (!child) return;
    assert.equal(child.exitCode, null, "The server has ended by itself");
    child.kill(signal);
    assert.deepEqual(await once(child, "exit"), signal === "SIGTERM" ? [0, null] : [null, signal]);
  }

  async state() {
    return (await fetch(`${this.url}state`)).json();
  }

  post(body, headers = {}) {
    const text = typeof body === "string" ? body : JSON.stringify(body);

    headers = { "Content-Type": "application/json", ...headers };
    return fetch(`${this.url}command`, { method: "POST", headers, body: text });
  }

  async send(hero, command, { id = randomUUID(), seen } = {}) {
    const response = await this.post({ id, hero, command, seen: seen ?? (await this.state()).revision });

    assert.equal(response.status, 200);
    return response.json();
  }

  async accepts(hero, command, options) {
    const answer = await this.send(hero, command, options);

    assert.ok(answer.ok, `${command}: ${answer.error}`);
    return answer;
  }

  async refuses(hero, command, reason, options) {
    const before = await this.state();
    const answer = await this.send(hero, command, options);

    assert.match(answer.error ?? "It was done", reason, command);
    assert.deepEqual(await this.state(), before);
  }
}
