// Whole games and every kind of move, played from phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Host, PARTY } from "./host.js";
import { GERMAN, checkFit, find, heard, isDelivered, openPhone, shows, showsStep, sitDown, tap } from "./phone.js";

test("four phones play a mission to its end, through a gap in the network and a restart", async (t) => {
  const host = await Host.start(t, "variant choice");
  const names = ["Ada", "Bo O'Neil", "<b>Cy</b>", "Di"];
  const phones = [];

  for (const [seat, profession] of ["Scout", "Engineer", "Doctor", "Spy"].entries()) {
    const page = await openPhone(t, host);

    await tap(page, "Seat a new hero");
    await page.getByLabel("Name (optional)").fill(names[seat]);
    await tap(page, new RegExp(`^${profession}`));
    await page.getByRole("heading", { name: names[seat] }).waitFor();
    phones.push(page);
  }
  host.play("mission kittiwake");

  for (let turn = 0, state = await host.state(); state.result === null; turn++) {
    const due = state.heroes.findIndex((hero) => hero.health > 0 && hero.actions > 0);
    const page = phones[state.open?.seat ?? Math.max(due, 0)];
    const before = state;

    await Promise.all(phones.map((phone) => showsStep(phone, state.step)));
    if (state.open) await shows(phones[(state.open.seat + 1) % 4], `Waiting for ${names[state.open.seat]}.`);
    if (turn === 6) await page.context().setOffline(true);
    if (turn === 12) await host.stop("SIGKILL");

    await tap(page, page.locator("button.lead, .answers .marked"));
    if (await page.locator("main.list").isVisible()) await tap(page, page.locator(".move:not([aria-disabled])"));
    if (turn === 6 || turn === 12) await shows(page, "Your move will be sent when the host is back");
    if (turn === 6) await page.context().setOffline(false);
    if (turn === 12) await host.serve();
    await isDelivered(page);

    state = await host.state();
    assert.ok(state.step > before.step, await page.locator("#page").innerText());
    assert.ok(before.heroes.reduce((sum, hero, seat) => sum + hero.actions - state.heroes[seat].actions, 0) <= 1
      || state.round > before.round || state.result !== null || state.open?.whole_turn);
  }
  for (const page of phones) {
    await tap(page, "Story");
    await shows(page, /Ada dealt \d+ damage/);
  }
  assert.ok((await phones[1].evaluate(() => window.buzzes)).length > 0);
});

test("a cardboard fight: one enemy's attack, a bare attack, a bonus that is used up, and an aim", async (t) => {
  const host = await Host.start(t, `${PARTY}; enemy add warden 2`);
  const page = await sitDown(t, host, "Bo");
  const sent = [];

  page.on("request", (request) => request.method() === "POST" && sent.push(request.postDataJSON().command));
  await tap(page, /^Defend$/, /Warden B/);
  await tap(page, /^Attack$/, "Raise: Bonus", "Raise: Bonus");
  await shows(page, "Bonus +2");
  await tap(page, /^Attack Warden A/);
  await tap(page, /^Attack$/, "Without a weapon: Warden B", /^Physique/, /Fortitude/);
  await tap(page, /^Attack$/, "Lower: Bonus", "Back", /^Check/, /^Vision/, /^Target 3/);
  await showsStep(page, 7);
  await tap(page, "Table", /^Warden A/, /Bo$/);
  await showsStep(page, 8);
  assert.deepEqual(sent, ["defend Bo B", "attack Bo A jammer +2", "attack Bo B physique fortitude",
    "check Bo vision 3 bonus=0", "enemy aim A Bo"]);
  await tap(page, "Table");
  await page.getByRole("button", { name: /^Warden A.*Bo/ }).waitFor();
});

test("real dice, a re-roll and undo", async (t) => {
  const host = await Host.start(t, `${PARTY}; resolver dice`);
  const page = await sitDown(t, host, "Ada", { settings: { speech: true } });

  await tap(page, /^Check/, "Vision 4", "Target 2, 69%");
  await shows(page, "highest 2 faces");
  await tap(page, /\b12$/, "Erase", /\b4$/, /\b1$/, /\b11$/);
  await shows(page, "FAILURE");
  assert.match((await heard(page)).at(-1), /^Ada fails/);

  await tap(page, /tries again/);
  await shows(page, "highest 2 faces");
  await tap(page, "Undo my step");
  await shows(page, "FAILURE");
});

test("a pack's own mechanic, with real dice that add more", async (t) => {
  const host = await Host.start(t, `${PARTY}; resolver dice; variant sparks; check Ada vision 2`, {}, "--pack=ideas");
  const page = await sitDown(t, host, "Ada");

  await checkFit(page, "own-faces");
  await tap(page, /: 0$/, /Arc/, /: 1$/, /: 0$/);
  await shows(page, "1 face");
  await tap(page, /: 1$/);
  await shows(page, "4 beats 2, with an arc.");
  await page.getByRole("img", { name: "Spark die: 1, extra" }).waitFor();
});

test("a drawn card is chosen by a tap, and no answer carries a key", async (t) => {
  const host = await Host.start(t, `${PARTY}; variant choice; check Ada vision 2`);
  const twin = await Host.start(t, `${PARTY}; variant choice; check Ada vision 2; choose 2`);
  const page = await sitDown(t, host, "Ada");
  const friend = await sitDown(t, host, "Bo");

  assert.equal(await friend.locator("button.piece").count(), 0);
  await tap(page, page.locator("button.piece").nth(1));
  await isDelivered(page);
  assert.deepEqual((await host.accepts("Ada", "log 1")).reason, (await twin.accepts("Ada", "log 1")).reason);
  await host.playAndTell("variant tokens; check Ada physique 3");
  await shows(page, /^Keep/);
});

test("a mistyped defence is taken back, though a friend ended the round", async (t) => {
  const host = await Host.start(t, `${PARTY}; mission kittiwake; enemy add drone 4; resolver table`);
  const page = await sitDown(t, host, "Ada");

  await host.accepts("Bo", "round");
  await tap(page, page.locator(".answers button").first());
  await isDelivered(page);

  const { step } = await host.state();

  await showsStep(page, step);
  await tap(page, "Undo my step");
  await showsStep(page, step - 1);
  assert.equal((await host.state()).open.seat, 0);
  assert.equal(await find(page, "Undo my step").count(), 0);
});

test("the board has the numbers that the game uses, the ready weapon, and what came of a press", async (t) => {
  const host = await Host.start(t, `${PARTY}; give Ada wrench; condition Ada add blinded`);
  const page = await sitDown(t, host, "Ada");

  await tap(page, "Board");
  await page.getByText("Vision 2", { exact: true }).waitFor();
  await tap(page, "One health less: Ada");
  await page.locator(".outcome").getByText(/Ada.*8/).waitFor();
  await tap(page, /^Pistol, Ready/, "Pass to Bo");
  await page.locator(".outcome").getByText(/Pistol/).waitFor();
  await find(page, /^Wrench, Ready/).waitFor();
  await tap(page, "Add a condition", /^Torn suit/);
  await shows(page, "Torn suit 1 of 4");
  // The update may come before the answer, which is what closes the list of conditions.
  await page.locator(".outcome").getByText(/Torn suit/).waitFor();

  const { heroes } = await host.state();

  assert.deepEqual([heroes[0].health, heroes[0].stages["torn-suit"], heroes[1].items.at(-1)], [8, 1, "pistol"]);
  await page.goBack();
  await page.locator("main.play").waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Ada" }).waitFor();
});

test("an enemy's own rules are shown", async (t) => {
  const page = await sitDown(t, await Host.start(t, `${PARTY}; enemy add spores`), "Ada");

  await tap(page, "Table", /^Spore/);
  await shows(page, /Weakened/);
});

test("at 300% every move is behind one button, in the host's German", async (t) => {
  const host = await Host.start(t, PARTY, GERMAN);
  const page = await sitDown(t, host, "Ada", { settings: { zoom: 300 } });

  await tap(page, "Mehr", /^Rasten/, /Nichts tun/);
  await showsStep(page, 3);
  await tap(page, "Mehr", /zurück/);
  await showsStep(page, 2);
});
