// The page tells the truth: about steps and undos, about refusals, and about whose phone it is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Host, PARTY } from "./host.js";
import { changeSetting, checkFit, find, heard, openPhone, shows, showsStep, sitDown, tap } from "./phone.js";

const SPEAKING = { settings: { speech: true } };

/** Plays while the server is stopped, so the page learns of it all at once. */
async function playAway(host, page, script) {
  await host.stop("SIGKILL");
  await shows(page, "Not connected");
  host.play(script);
  await host.serve();
  await page.locator(".standing").waitFor({ state: "detached" });
}

test("my verdict stays while friends move, and their steps have a line and the log", async (t) => {
  const host = await Host.start(t, `${PARTY}; resolver table; check Ada vision 2; choose failure`);
  const page = await sitDown(t, host, "Ada");

  await showsStep(page, await host.playAndTell("check Bo vision 2; choose success"));
  assert.match(await page.locator(".headline").innerText(), /FAILURE/);
  assert.match(await page.locator(".friends").innerText(), /^Bo.*Success/);
  await tap(page, /^Log: Bo/);
  await shows(page, "Ada joins as Scout");
});

test("an enemy turn is told to a hero whom it missed", async (t) => {
  const host = await Host.start(t, `${PARTY}; enemy add drone; enemy aim A Bo; rest Bo; hero set Bo reflex 99`);
  const page = await sitDown(t, host, "Bo");

  await host.accepts("Ada", "enemies attack");
  await page.locator(".headline").getByText("ALL SAFE").waitFor();
});

test("a friend's question is not put to me, and undoing an answer leaves the check", async (t) => {
  const host = await Host.start(t, `${PARTY}; enemy add drone; enemy aim A Bo; resolver dice`);
  const page = await sitDown(t, host, "Ada");

  await host.accepts("Ada", "enemies attack");
  await page.locator(".headline").getByText("Waiting for Bo.").waitFor();
  await showsStep(page, await host.playAndTell("undo; check Ada vision 2; roll 12 7"));
  await tap(page, "Undo my step");
  await shows(page, "Undone: the last answer");
});

test("an undo is told as one, and undoing a heal is no hit", async (t) => {
  const host = await Host.start(t, `${PARTY}; give Ada health-pack; hero set Ada health 2; use Ada health-pack`);
  const page = await sitDown(t, host, "Ada", SPEAKING);

  await heard(page);
  await showsStep(page, await host.playAndTell("undo"));
  assert.match((await heard(page)).join("|"), /^Undone: Ada uses[^|]*$/);
  await shows(page, /^Undone: Ada uses/);
  assert.deepEqual(await page.evaluate(() => window.buzzes), []);
});

test("of several steps each is spoken, and a wound is even after a long gap", async (t) => {
  const host = await Host.start(t, `${PARTY}; enemy add drone; enemies auto-hit`);
  const page = await sitDown(t, host, "Ada", SPEAKING);

  for (const nRests of [2, 20]) {
    await heard(page);
    await playAway(host, page, `defend Ada A${"; rest Bo".repeat(nRests)}`);

    const words = (await heard(page)).filter((each) => !/onnected/.test(each));

    assert.match(words[0], /hits Ada: 1 damage/);
    assert.equal(words.filter((each) => /^Bo/.test(each)).length, Math.min(nRests, 12));
  }
  assert.deepEqual(await page.evaluate(() => window.buzzes), [[400], [400]]);
});

test("the choices, who is waited for, and the verdict again are heard", async (t) => {
  const host = await Host.start(t, `${PARTY}; variant choice`);
  const ada = await sitDown(t, host, "Ada", SPEAKING);
  const bo = await sitDown(t, host, "Bo");
  const step = await host.playAndTell("check Ada vision 2");

  await showsStep(ada, step);
  assert.match((await heard(ada)).at(-1), /Which card[^]*Card 1[^]*Card 4/);
  await bo.getByRole("log").getByText("Waiting for Ada.").waitFor({ state: "attached" });
  await tap(bo, /^Rest/, /^Do nothing/);
  await bo.locator(".notice").getByText("Waiting for Ada.").waitFor();

  await showsStep(ada, await host.playAndTell("choose"));

  const [verdict] = await heard(ada);

  await tap(ada, "Menu");
  assert.match((await heard(ada)).join(), /Menu[^]*Settings/);
  await tap(ada, "Say it again");
  assert.deepEqual(await heard(ada), [verdict]);
});

test("the refusal of a move sent offline stays until it is dismissed", async (t) => {
  const host = await Host.start(t, `${PARTY}; mission kittiwake; enemy add drone 4`);
  const page = await sitDown(t, host, "Ada");
  const place = () => page.locator("button.lead").boundingBox();
  const before = await place();

  await host.stop("SIGKILL");
  await tap(page, page.locator("button.lead"));
  await page.locator(".standing").getByText("Your move will be sent when the host is back.").waitFor();
  for (const zoom of [300, 100]) {
    await changeSetting(page, "zoom", zoom);
    await checkFit(page, `offline-${zoom}`);
  }
  host.play("enemy remove A; enemy add warden");
  await host.serve();
  await page.locator(".notice").waitFor();
  await showsStep(page, await host.playAndTell("rest Bo"));
  assert.deepEqual(await place(), before);
  await tap(page, "Table", "Play");
  assert.match(await page.locator(".notice").innerText(), /Nothing was done/);
  await changeSetting(page, "zoom", 300);
  await checkFit(page, "refusal-300");
  await tap(page, "OK");
  await page.locator(".notice").waitFor({ state: "detached" });
});

test("a phone never becomes another's hero", async (t) => {
  const host = await Host.start(t, `${PARTY}; hero add Cy spy`);
  const page = await sitDown(t, host, "Cy");

  await host.playAndTell("hero rename Cy Cyrus");
  await shows(page, "Cy is now called Cyrus.");
  await page.getByRole("heading", { name: "Cyrus" }).waitFor();
  await playAway(host, page, "undo; undo; hero add Cyrus doctor");
  await shows(page, "Cyrus is no longer at the table.");
  await shows(page, "Who are you?");

  await tap(page, /^Bo/);
  await page.getByRole("heading", { name: "Bo" }).waitFor();
  await host.playAndTell("hero remove Bo");
  await shows(page, "Bo is no longer at the table.");
});

test("a hero who is taken is marked, until they are given up", async (t) => {
  const host = await Host.start(t, PARTY);
  const late = await openPhone(t, host);
  const page = await sitDown(t, host, "Ada");

  await find(late, "Ada, On another phone").waitFor();
  await find(late, "Bo").waitFor();
  await tap(page, "Menu", "Take another hero");
  await find(late, "Ada").waitFor();
});

test("a list that could not be fetched comes when the host does, and an old code is explained", async (t) => {
  const host = await Host.start(t, PARTY);
  const page = await sitDown(t, host, "Ada");

  await host.stop();
  await tap(page, "Board");
  await shows(page, "Not connected");
  await host.serve();
  await shows(page, "Health 9 of 9");
  await host.stop();
  await host.serve("--new-code");
  await shows(page, "This code no longer works.");
  assert.equal((await page.reload()).status(), 404);
  await page.getByRole("heading", { name: "Scan the code", exact: true }).waitFor();
});
