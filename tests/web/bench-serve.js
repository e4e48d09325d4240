// How soon twelve pages are told of a step, and whether memory stays flat.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import { CLI, Host } from "./host.js";

const TABLE = "hero add Ada scout; hero add Bo engineer; hero add Cy doctor; hero add Di spy; "
  + "enemy add drone; enemy add turret; enemy add warden";
const CHECK = "check Ada vision 2";
const median = (samples) => samples.sort((a, b) => a - b)[samples.length >> 1];
const kilobytes = (host) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${host.child.pid}/status`, "utf8"))[1]);

/** Resolves once `stream` has had a whole message that ends so. A heartbeat may follow in the same read. */
const told = (stream, end) => new Promise((resolve) => {
  const listen = (bytes) => {
    if (!bytes.includes(end)) return;
    stream.off("data", listen);
    resolve();
  };

  stream.on("data", listen);
});

function send(host, head, body = "") {
  const { port, pathname } = new URL(host.url);
  const socket = connect(port, "127.0.0.1");

  socket.write(`${head.replace("URL", pathname)} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n`
    + `Content-Length: ${body.length}\r\n\r\n${body}`);
  return socket.resume();
}

async function listen(host, hero) {
  const socket = send(host, `GET URLevents?hero=${hero}`);

  await told(socket, "}\n\n");
  return socket;
}

async function step(host, pages, seen) {
  const start = performance.now();
  const command = send(host, "POST URLcommand", JSON.stringify({ id: `${start}`, seen, hero: "Ada", command: CHECK }));
  const closed = once(command, "close");

  await Promise.all(pages.map((page) => told(page, "}\n\n")));

  const time = performance.now() - start;

  await closed;
  return time;
}

test("twelve pages", async (t) => {
  const host = await Host.start(t, TABLE);
  const alone = new Host({});
  const { revision } = await host.state();
  const pages = await Promise.all(Array.from({ length: 12 }, (_, i) => listen(host, 1 + (i % 4))));
  const served = [];
  const saved = [];

  alone.play(TABLE);

  const play = spawn(CLI, ["play", alone.game, "--format=json"], { env: alone.env });

  t.after(() => {
    play.kill();
    pages.forEach((page) => page.destroy());
  });
  for (let i = 0; i < 1000; i++) {
    const start = performance.now();

    play.stdin.write(`${CHECK}\n`);
    await told(play.stdout, "}\n");
    saved.push(performance.now() - start);
    served.push(await step(host, pages, revision + i));
  }

  const early = kilobytes(host);

  for (let i = 1000; i < 11000; i++) {
    await step(host, pages, revision + i);
    if (i % 10 !== 0) continue;
    pages.shift().destroy();
    pages.push(await listen(host, 1 + (i % 4)));
  }
  t.diagnostic(`To the last page: ${median(served).toFixed(2)} ms; the step alone: ${median(saved).toFixed(2)} ms`);
  t.diagnostic(`Memory: ${early} kB, and ${kilobytes(host)} kB after 10,000 steps and 1,000 reconnections`);
  assert.ok(median(served) - median(saved) <= 5);
  assert.ok(kilobytes(host) / early <= 1.05);
});
