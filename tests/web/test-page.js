// The real page in Debian's Chromium, at the size of a small phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Host, PARTY } from "./host.js";

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", env: { ...process.env, TMPDIR: "/tmp" } });

after(() => browser.close());

async function openPhone(t, host, { hash = "", viewport = { width: 360, height: 740 } } = {}) {
  const context = await browser.newContext({ viewport, hasTouch: true, colorScheme: "dark" });
  const page = await context.newPage();
  const troubles = [];
  const { url } = host;

  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => /Content Security/.test(message.text()) && troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  await page.addInitScript(() => {
    window.heard = [];
    window.buzzes = [];
    window.skipped = 0;
    speechSynthesis.speak = (utterance) => window.heard.push(utterance.text);
    navigator.vibrate = (pattern) => window.buzzes.push(pattern);
    // Each reading of the clock is a second later, so that no tap counts as a double one.
    performance.now = () => (window.skipped += 1000);
  });
  await page.goto(host.url + hash);
  return page;
}

const tap = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first().tap();
const shows = (page, words) => page.getByText(words).first().waitFor();
const showsStep = (page, step) => page.locator(`.verdict[data-step="${step}"]`).waitFor();

async function sitDown(t, host, hero) {
  const page = await openPhone(t, host);

  await tap(page, hero);
  await page.getByRole("heading", { name: hero }).waitFor();
  return page;
}

/** Nothing is cut off sideways, and every control has a name and room for a finger. */
async function assertFits(page, name) {
  const faults = await page.evaluate(() => [
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : []),
    ...[...document.querySelectorAll("button, input, summary")]
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const { width, height } = control.getBoundingClientRect();

        return width < 44 || height < 44 || !(control.textContent || control.labels?.[0].textContent);
      })
      .map((control) => control.outerHTML),
  ]);

  if (process.env.SM_TEST_SHOTS) await page.screenshot({ path: `${process.env.SM_TEST_SHOTS}/phone-${name}.png` });
  assert.deepEqual(faults, [], name);
}

test("four phones play a mission to its end, through a gap in the network and a restart", async (t) => {
  const host = await Host.start(t, "variant choice");
  const names = ["Ada", "Bo O'Neil", "<b>Cy</b>", "Di"];
  const phones = [];

  for (const [seat, profession] of ["Scout", "Engineer", "Doctor", "Spy"].entries()) {
    const page = await openPhone(t, host);

    await page.getByLabel("Name (optional)").fill(names[seat]);
    await tap(page, new RegExp(`^${profession} Physique`));
    await page.getByRole("heading", { name: names[seat] }).waitFor();
    phones.push(page);
  }
  host.play("mission kittiwake");

  for (let turn = 0, state = await host.state(); state.result === null; turn++) {
    const due = state.heroes.findIndex((hero) => hero.health > 0 && hero.actions > 0);
    const page = phones[state.open?.seat ?? Math.max(due, 0)];

    await Promise.all(phones.map((phone) => showsStep(phone, state.step)));
    if (state.open) await shows(phones[(state.open.seat + 1) % 4], `Waiting for ${names[state.open.seat]}.`);
    if (turn === 6) await page.context().setOffline(true);
    if (turn === 12) await host.stop("SIGKILL");

    const suggested = page.locator("button.move.selected");
    const move = (await suggested.count()) > 0 ? suggested : page.locator("button.move:not([aria-disabled])");

    await move.first().dispatchEvent("click");
    if (turn === 6 || turn === 12) await shows(page, "Your move will be sent when the host is back");
    if (turn === 6) await page.context().setOffline(false);
    if (turn === 12) await host.serve();
    while (await page.evaluate(() => Object.keys(sessionStorage).some((key) => key.startsWith("pending"))));

    const before = state;

    state = await host.state();
    assert.ok(state.step > before.step, await page.locator("#notice").textContent());
    assert.ok(before.heroes.reduce((sum, hero, seat) => sum + hero.actions - state.heroes[seat].actions, 0) <= 1
      || state.round > before.round || state.result !== null || state.open?.whole_turn);
  }
  for (const page of phones) await shows(page, /Ada dealt \d+ damage/);
  assert.ok((await phones[1].evaluate(() => window.buzzes)).length > 0);
  await assertFits(phones[0], "recap");
});

test("a check from the map, real dice, a re-roll, undo and the board", async (t) => {
  const host = await Host.start(t, `${PARTY}; resolver dice`);
  const page = await sitDown(t, host, "Ada");

  await tap(page, "Settings");
  await tap(page, "Speak verdicts");
  await tap(page, "Play");
  await page.getByText("Check from the map").tap();
  await tap(page, "Vision 4");
  await tap(page, "Target 2, 69%");
  await shows(page, "highest 2 faces");
  await assertFits(page, "dice");
  for (const face of ["4", "1", "11"]) await tap(page, new RegExp(`\\b${face}$`));
  await shows(page, "FAILURE");
  assert.match((await page.evaluate(() => window.heard)).at(-1), /^Ada fails/);

  await tap(page, /tries again/);
  await shows(page, "highest 2 faces");
  await tap(page, "Undo my step");
  await shows(page, "FAILURE");

  await tap(page, "One health less: Ada");
  await shows(page, "8 / 9");
  await tap(page, "Board");
  await tap(page, "Pass to Bo");
  await page.getByText("Pistol", { exact: true }).first().waitFor({ state: "hidden" });
  await page.getByText("Conditions").tap();
  await tap(page, "Raise: Torn suit");
  await shows(page, "Torn suit 1 of 4");

  const { heroes } = await host.state();

  assert.deepEqual([heroes[0].health, heroes[0].stages, heroes[1].items.at(-1)], [8, { "torn-suit": 1 }, "pistol"]);
  await page.reload();
  await page.getByRole("heading", { name: "Ada" }).waitFor();

  await host.stop();
  await shows(page, "Not connected");
  await host.serve("--new-code");
  await shows(page, "no longer works");
});

test("every view fits at 100% and 300%", async (t) => {
  const host = await Host.start(t, `${PARTY}; mission kittiwake; option 1; attack Bo A`);
  const page = await openPhone(t, host);
  const television = await openPhone(t, host, { hash: "#table", viewport: { width: 1280, height: 720 } });

  for (const [zoom, style] of [["100%", "Dark"], ["300%", "High contrast"]]) {
    await tap(page, zoom);
    await tap(page, style);
    await page.evaluate(() => scrollTo(0, 0));
    await assertFits(page, `${zoom}-seats`);
    await tap(page, "Ada");
    for (const name of ["Play", "Board", "Table", "Scene", "Settings"]) {
      await tap(page, name);
      if (name === "Board") await shows(page, "Numbers");
      await assertFits(page, `${zoom}-${name}`);
    }
    await tap(page, "Take another hero");
  }
  await shows(television, "Bolt nipper");
  assert.equal(await television.locator("button, input, summary").count(), 0);
  await assertFits(television, "television");
});

test("the page speaks the host's German", async (t) => {
  const host = await Host.start(t, PARTY, { LANGUAGE: "de", LANG: "de_DE.UTF-8", LC_ALL: "" });
  const page = await sitDown(t, host, "Ada");

  await shows(page, "Du bist dran");
  await shows(page, "Nichts tun");
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await assertFits(page, "german");
});

test("a pack's own mechanic, with real dice that add more", async (t) => {
  const host = await Host.start(t, `${PARTY}; resolver dice; variant sparks; check Ada vision 2`, {}, "--pack=ideas");
  const page = await sitDown(t, host, "Ada");

  await assertFits(page, "own-faces");
  for (const face of [/: 0$/, /Arc/, /: 1$/, /: 0$/]) await tap(page, face);
  await shows(page, "1 face");
  await tap(page, /: 1$/);
  await shows(page, "4 beats 2, with an arc.");
  await page.getByRole("img", { name: "Spark die: 1, extra" }).waitFor();
  await assertFits(page, "own-extra");
});

test("an empty target makes no check, and an enemy's own rules are shown", async (t) => {
  const host = await Host.start(t, `${PARTY}; enemy add spores`);
  const page = await sitDown(t, host, "Ada");

  await page.getByText("Check from the map").tap();
  await tap(page, "Make the check");
  await page.getByLabel("Other target").fill("7");
  await tap(page, "Make the check");
  await shows(page, /against 7/);
  assert.equal((await host.state()).step, 4);
  await tap(page, "Table");
  await shows(page, "A hit inflicts: Weakened.");
});
