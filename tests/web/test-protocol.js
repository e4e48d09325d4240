import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { Host, OLD_PACK, PARTY } from "./host.js";

const FIGHT = `${PARTY}; mission kittiwake; enemy add drone 4`;
const OLD_FIGHT = `${PARTY}; mission kittiwake; option 1`;
const WEB = new URL("../../ui/web/", import.meta.url);

async function open(host, text) {
  const socket = connect(new URL(host.url).port, "127.0.0.1").on("error", () => {});

  await once(socket, "connect");
  socket.write(text.replace("URL", new URL(host.url).pathname));
  return socket;
}

const firstReply = async (socket) => String((await once(socket, "data"))[0]);

test("state is what show prints, less the hidden counters", async (t) => {
  const host = await Host.start(t, OLD_FIGHT, {}, ...OLD_PACK);
  const shown = JSON.parse(host.run(["show", host.game, "--format=json"]));
  const { revision, counters, brought, ...state } = await host.state();

  assert.equal(revision, 4);
  assert.deepEqual([counters, brought], [{ air: 8, leaks: 5, sleepers: 5 }, {}]);
  assert.deepEqual({ ...state, counters: shown.counters, brought: shown.brought }, shown);
  host.play("counter recorder_aboard 1");
  assert.match((await host.accepts("Ada", "log 1")).reason, /A hidden counter is corrected$/);
});

test("commands are answered as play answers them", async (t) => {
  const host = await Host.start(t, FIGHT);
  const twin = await Host.start(t, FIGHT);

  for (const command of ["attack Ada A", "moves Bo", "odds Ada vision 2", "scene", "log 2", "undo", "round"]) {
    assert.deepEqual(await host.send("Ada", command), twin.play(command)[0]);
  }
});

test("an id acts once, across a kill too", async (t) => {
  const host = await Host.start(t, PARTY);
  const first = await host.accepts("Ada", "check Ada vision 2", { id: "a" });
  const seated = await host.accepts("Cy", "hero add Cy spy", { id: "a" });
  const refusal = await host.send("Bo", "drop Bo rifle", { id: "b" });
  const url = host.url;

  await host.accepts("Bo", "give Bo rifle");
  await host.stop("SIGKILL");
  await host.serve();
  assert.equal(host.url, url);
  assert.deepEqual(await host.send("ada", "check Ada vision 2", { id: "a", seen: 2 }), first);
  assert.deepEqual(await host.send("Cy", "hero add Cy spy", { id: "a" }), seated);
  assert.deepEqual(await host.send("Bo", "drop Bo rifle", { id: "b" }), refusal);
  assert.equal((await host.state()).step, 5);
});

test("of senders at once each acts once, wherever a kill falls", async (t) => {
  const host = await Host.start(t, PARTY);
  const heroes = Array.from({ length: 40 }, (_, i) => (i % 2 ? "Ada" : "Bo"));
  const sendAll = () => heroes.map((hero, i) => host.send(hero, `check ${hero} vision 2`, { id: `${i}`, seen: 2 }));
  const early = sendAll();
  const settled = Promise.allSettled(early);

  await early[5];
  await host.stop("SIGKILL");
  await host.serve();

  const answers = await Promise.all(sendAll());

  (await settled).forEach(({ value }, i) => value && assert.deepEqual(answers[i], value));
  assert.equal(new Set(answers.map((answer) => answer.step)).size, 40);
  assert.equal((await host.state()).step, 42);
});

test("an older command counts only while it means the same", async (t) => {
  const host = await Host.start(t, `${OLD_FIGHT}; resolver table`, {}, ...OLD_PACK);
  const old = async () => ({ seen: (await host.state()).revision });
  const start = await old();

  await host.accepts("Ada", "hero set Ada health 8");
  await host.accepts("Bo", "hero set Bo health 3", start);
  await host.refuses("Ada", "hero set Ada health 8", /number has changed/, start);
  await host.refuses("Bo", "undo", /another step/, start);
  await host.accepts("Ada", "attack Ada A", start);

  const asked = await old();

  await host.accepts("Ada", "choose failure");
  await host.accepts("Ada", "attack Ada B", start);
  await host.refuses("Ada", "choose success", /another check/, asked);
  await host.accepts("Ada", "choose failure");

  await host.stop();
  host.play("enemy remove A; enemy add warden; enemies auto-hit; round");
  await host.serve();
  await host.refuses("Bo", "attack Bo A", /another enemy's/, start);
  await host.refuses("Bo", "round", /round is over/, start);
  await host.refuses("Bo", "again", /another step/, start);

  host.play("mission kittiwake");

  const begun = await old();

  host.play("option 1");
  await host.refuses("Bo", "option 1", /moved on/, begun);
  for (const seen of [-1, 2, 9999]) await host.refuses("Bo", "rest Bo", /does not know/, { seen });
});

test("what a step has changed and put back is changed", async (t) => {
  const host = await Host.start(t, `${PARTY}; enemies auto-hit; enemy add drone; enemies attack; rest Ada; rest Bo`);
  const old = async () => ({ seen: (await host.state()).revision });
  const rested = await old();

  await host.accepts("Ada", "enemies attack", rested);
  await host.refuses("Bo", "enemies attack", /had their turn/, rested);
  host.play("mission kittiwake");

  const begun = await old();

  host.play("mission kittiwake");
  await host.refuses("Bo", "round", /A mission has begun/, begun);
});

test("a move from a recap is not made in the next mission", async (t) => {
  const host = await Host.start(t, `${PARTY}; mission kittiwake; hero set Ada health 0; hero set Bo health 0`);

  assert.deepEqual(host.play("moves")[0].moves.at(-1).command, "replay");
  assert.ok((await host.accepts("Ada", "moves")).moves.every((move) => move.command !== "replay"));
  for (const next of ["replay", "mission halcyon"]) {
    const seen = (await host.state()).revision;

    host.play(next);
    await host.refuses("Ada", "rest Ada", /A mission has begun or ended/, { seen });
    await host.refuses("Ada", "check Ada vision 2", /A mission has begun or ended/, { seen });
  }
});

test("hidden odds reach no phone", async (t) => {
  const host = await Host.start(t, `${PARTY}; enemy add drone; variant tracks`);

  await host.stop();
  await host.serve("--hide-odds");
  for (const command of ["odds Ada vision 2", "moves", "attack Ada A", "moves", "scene"]) {
    const answer = JSON.stringify(await host.accepts("Ada", command));

    assert.match(answer, /"odds":null/);
    assert.doesNotMatch(answer, /"odds":\[|%/);
  }
});

test("questions and refusals do not grow the file", async (t) => {
  const host = await Host.start(t, PARTY);
  const step = await host.accepts("Ada", "rest Ada", { id: "step" });
  const sizes = [];

  for (let batch = 0; batch < 2; batch++) {
    for (let i = 0; i < 400; i++) await host.send("Ada", i % 2 ? "moves" : "drop Ada rifle", { seen: 3 });
    sizes.push(statSync(host.game).size);
  }
  assert.ok(sizes[1] < sizes[0] * 1.1, `${sizes}`);
  assert.deepEqual(await host.send("Ada", "rest Ada", { id: "step" }), step);
});

test("nobody is taken for another hero", async (t) => {
  const host = await Host.start(t, `${OLD_FIGHT}; hero add Cy spy`, {}, ...OLD_PACK);

  await host.accepts("Cy", "rest Cy", { id: "a" });
  host.play("undo; undo; hero add Di spy; hero add +1 spy");
  assert.match((await host.accepts("Di", "hero set Di health 2", { id: "a" })).reason, /Di/);
  await host.accepts("+1", "option 1");
  assert.deepEqual((await host.state()).heroes.map((hero) => hero.actions), [2, 2, 2, 1]);
});

test("a phone has its own hero, and no file", async (t) => {
  const host = await Host.start(t, `${OLD_FIGHT}; variant tracks`, {}, ...OLD_PACK);
  const path = join(host.home, "written");

  for (const command of ["attack Bo A", "hero set Bo health 1", "pass Bo wrench Ada", "option 1 Bo", "rest Bo"]) {
    await host.refuses("Ada", command, /for Bo to do/);
  }
  for (const command of [`copy ${path}`, `new ${path}`, `adopt ${path}`, `open ${host.game}`, "redo", "quit", "1",
    "variant d20", "enemy remove A", "hero remove Bo", "mission halcyon", "counter air 1", "deck look 3"]) {
    await host.refuses("Ada", command, /for the host/);
  }
  assert.ok(!existsSync(path));
  await host.refuses("Nobody", "round", /Pick a hero/);

  await host.accepts("Bo", "option 1");
  await host.refuses("Ada", "choose", /for Bo to do/);
  await host.accepts("Bo", "spend 0");
  await host.refuses("Ada", "undo", /not Ada's/);
  await host.refuses("Ada", "again", /for Bo to do|no action to repeat/);
  await host.accepts("Bo", "undo");
  await host.accepts("Bo", "undo");

  // A defence can be taken back by its player, but not the colleague's before it, nor the colleague's round.
  await host.accepts("Ada", "round");
  await host.refuses("Bo", "rest Bo", /A check is waiting. Ada or the host/);
  await host.accepts("Ada", "choose");
  await host.accepts("Bo", "choose");
  await host.refuses("Ada", "undo", /not Ada's/);
  await host.accepts("Bo", "undo");
  assert.equal((await host.state()).open.seat, 1);
  await host.refuses("Bo", "undo", /not Bo's/);
});

test("nobody else gets in", async (t) => {
  const host = await Host.start(t, PARTY);
  const other = await Host.start(t, PARTY);
  const { origin, pathname } = new URL(host.url);
  const good = { id: "x", seen: 2, hero: "Ada", command: "rest Ada" };
  const page = await fetch(host.url);
  const refusal = await (await fetch(new URL(other.url).origin)).text();

  assert.match(refusal, /<h1>Scan the code<\/h1>/);
  assert.doesNotMatch(refusal, /[0-9a-f]{32}|Ada|<script/);
  assert.match(pathname, /^\/[0-9a-f]{32}\/$/);
  assert.match(page.headers.get("Content-Security-Policy"), /^default-src 'none'/);
  assert.equal(page.headers.get("Referrer-Policy"), "no-referrer");
  for (const path of ["/", "/state", pathname.slice(0, -1), `${pathname.slice(0, -2)}/state`,
    `${new URL(other.url).pathname}state`, `${pathname}palettes/dark.css`, `${pathname}game`]) {
    const response = await fetch(origin + path);

    assert.deepEqual([response.status, await response.text()], [404, refusal], path);
  }

  for (const body of ["", "{", "[]", "null", "[".repeat(9000), `${JSON.stringify(good)}{}`,
    { ...good, id: "" }, { ...good, seen: "2" },
    { ...good, command: 1 }, { ...good, command: "rest Ada\0" }, { ...good, id: undefined }]) {
    assert.equal((await host.post(body)).status, 400, JSON.stringify(body));
  }
  assert.equal((await host.post(good, { "Content-Type": "text/plain" })).status, 400);
  assert.equal((await host.post(good, { Origin: "http://elsewhere.invalid" })).status, 400);
  assert.equal((await host.post({ ...good, id: "x".repeat(17000) })).status, 413);
  assert.equal((await fetch(`${host.url}state?${"x".repeat(17000)}`)).status, 413);
  assert.match(
    await firstReply(await open(host, "POST URLcommand HTTP/1.1\r\nHost: x\r\nContent-Length: 99999999\r\n\r\n")),
    /^HTTP\/1.1 413/,
  );
  assert.equal((await host.state()).step, 2);
  assert.equal((await host.post(good, { Origin: origin })).status, 200);

  const url = host.url;

  await host.stop();
  await host.serve("--new-code");
  assert.equal((await fetch(`${url}state`)).status, 404);
});

test("idle, slow and deaf connections hold nobody up", async (t) => {
  const host = await Host.start(t, FIGHT);
  const sockets = [(await open(host, "GET URLevents?hero=1 HTTP/1.1\r\nHost: x\r\n\r\n")).pause()];

  t.after(() => sockets.forEach((socket) => socket.destroy()));
  for (let i = 0; i < 300; i++) sockets.push(await open(host, ""));
  sockets.push(await open(host, "POST URLcommand HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"));
  for (let i = 0; i < 40; i++) await host.accepts("Ada", `hero set Ada health ${1 + (i % 2)}`);
  assert.match(await firstReply(sockets.at(-1)), /^HTTP\/1.1 408/);
});

test("the terminal's code is the address", async (t) => {
  const host = await Host.start(t, PARTY);
  const rows = [];

  await host.stop();
  for await (const [line] of on(host.spawn(), "line")) {
    if (line === host.url) break;
    rows.push(...["█▀", "█▄"].map((light) => [...line].map((block) => (light.includes(block) ? 0 : 1)).join(" ")));
  }

  const image = `P1\n${rows[0].split(" ").length} ${rows.length}\n${rows.join("\n")}\n`;
  const picture = join(host.home, "code.png");

  execFileSync("convert", ["pbm:-", "-scale", "800%", picture], { input: image });
  assert.equal(String(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture])).trim(), host.url);
});

test("the page is small", async (t) => {
  const host = await Host.start(t, PARTY);
  const load = async (name) => (await fetch(host.url + name)).text();
  const files = readdirSync(WEB).filter((name) => /\.(js|css|html)$/.test(name) && name !== "not-found.html");
  const texts = await Promise.all([...files, "words.js", "icons.js", "colours.css", "icon.svg"].map(load));

  assert.ok(texts.every(Boolean));
  assert.ok(Buffer.byteLength(texts.join("")) < 100_000);
});
