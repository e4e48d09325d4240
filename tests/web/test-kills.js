// Two phones play the campaign while its host is killed again and again. It needs a screen.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Host, PARTY } from "./host.js";

const KILLS = Number(process.env.SM_TEST_KILLS ?? 5);
const SECRET = "0123456789abcdef".repeat(2);

/** Opens the game in the window, and shares it on loopback. */
async function openWindow(host) {
  const folder = join(host.home, "shipmate/invitations");
  const file = join(folder, createHash("sha256").update("window").digest("hex"));
  let port;

  mkdirSync(folder, { recursive: true });
  writeFileSync(file, `[Invitation]\nSecret=${SECRET}\nAddress=127.0.0.1\n`);
  host.child = spawn(process.env.SM_TEST_APP, [host.game], { env: host.env, stdio: "inherit" });
  execFileSync("xdotool", "search --sync --onlyvisible --name Shipmate windowfocus --sync".split(" "));
  // On its own: aimed at a window, xdotool leaves the keys down if a dialog takes the focus before their release.
  execFileSync("xdotool", ["key", "ctrl+p"]);
  for (let tries = 0; !(port = readFileSync(file, "utf8").match(/Port=(\d+)/)); tries++) {
    assert.ok(tries < 6000, "Ctrl+P has not shared the game");
    await sleep(10);
  }
  host.url = `http://127.0.0.1:${port[1]}/${SECRET}/`;
}

async function chooseMove(host, phone) {
  const { revision } = await host.state();
  const { moves } = await host.send(phone.hero, `moves ${phone.hero}`);
  const move = moves.find((each) => each.suggested) ?? moves[phone.turns++ % moves.length];

  phone.pending = move && { id: randomUUID(), seen: revision, command: move.command };
}

/** Plays until the host is gone. A command that was left unanswered is sent again first, as the page does. */
async function play(host, phone) {
  for (;;) {
    if (phone.pending) {
      const answer = await host.send(phone.hero, phone.pending.command, phone.pending);

      if (answer.ok) phone.steps.push(answer.step);
      phone.pending = null;
    }
    if (phone.isDone) return;
    await chooseMove(host, phone);
  }
}

async function killDuringCampaign(t, start) {
  const host = await Host.start(t, `${PARTY}; variant choice`);
  const phones = ["Ada", "Bo"].map((hero) => ({ hero, steps: [], turns: 0 }));
  const hostSteps = [1, 2, 3];
  const readGame = () => JSON.parse(host.run(["show", host.game, "--format=json"]));

  await host.stop();
  for (let kill = 0; kill < KILLS; kill++) {
    const { mission, result, open } = readGame();

    if (mission === null || (result === "lost" && !open)) hostSteps.push(host.play("mission kittiwake")[0].step);
    await start(host);
    // A slow host would else be killed before any move was on its way.
    for (const phone of phones) if (!phone.pending) await chooseMove(host, phone);

    const playing = Promise.allSettled(phones.map((phone) => play(host, phone)));

    await sleep(20 + ((kill * 37) % 150));
    await host.stop("SIGKILL");
    for (const { reason } of await playing) assert.equal(reason.name, "TypeError", reason.stack);
  }
  await start(host);
  for (const phone of phones) await play(host, Object.assign(phone, { isDone: true }));
  await host.stop("SIGKILL");

  // Every step that somebody was told of is there, and no other.
  const told = [...hostSteps, ...phones.flatMap((phone) => phone.steps)].sort((a, b) => a - b);

  assert.deepEqual(told, Array.from({ length: readGame().step }, (_, i) => i + 1));
  assert.ok(told.length > hostSteps.length);
  assert.ok(host.play(`log ${told.length}`)[0].ok);
  t.diagnostic(`${KILLS} kills, ${told.length} steps`);
}

test("the server loses and doubles no step", (t) => killDuringCampaign(t, (host) => host.serve()));
test("the window loses and doubles no step", (t) => killDuringCampaign(t, openWindow));
