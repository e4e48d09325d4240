// A tap does what its player meant. The page's clock stands still here unless a test lets time pass.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Host, PARTY } from "./host.js";
import { look } from "./in-page.js";
import { find, isDelivered, openPhone, shows, showsStep, sitDown, tap } from "./phone.js";

const FIGHT = `${PARTY}; mission kittiwake; enemy add drone 4`;

async function assertNoStep(host, page, step) {
  await isDelivered(page);
  assert.equal((await host.state()).step, step);
}

const focusedName = (page) =>
  page.evaluate(() => `${document.activeElement.tagName} ${document.activeElement.dataset.key}`);

test("a button that has just appeared takes no tap", async (t) => {
  const host = await Host.start(t, FIGHT);
  const page = await openPhone(t, host);

  await tap(page, /^Ada/);
  await page.locator("button.lead").tap();
  await assertNoStep(host, page, 4);
  await tap(page, page.locator("button.lead"));
  await showsStep(page, 5);
  await page.locator("button.lead").tap();
  await assertNoStep(host, page, 5);
});

test("a double tap enters one die", async (t) => {
  const host = await Host.start(t, `${PARTY}; resolver dice; check Ada vision 2`);
  const page = await sitDown(t, host, "Ada");
  const first = page.locator(".pad .tile").first();

  await tap(page, first);
  await first.tap();
  await assertNoStep(host, page, 4);
  await tap(page, page.locator(".pad .tile").nth(1));
  await showsStep(page, 5);
  await page.locator(".pad .tile").nth(1).tap();
  await assertNoStep(host, page, 5);
});

test("a double tap drops one item, and lowers health twice", async (t) => {
  const host = await Host.start(t, `${PARTY}; give Ada health-pack; give Ada health-pack`);
  const page = await sitDown(t, host, "Ada");

  await tap(page, "Board", /^Health pack/);

  const { x, y } = await find(page, /^Drop/).boundingBox();

  await tap(page, /^Drop/);
  await page.touchscreen.tap(x + 30, y + 20);
  await page.locator(".outcome").waitFor();
  await page.touchscreen.tap(x + 30, y + 20);
  await assertNoStep(host, page, 5);

  await tap(page, "One health less: Ada");
  await shows(page, "Health 8 of 9");
  await isDelivered(page);
  await find(page, "One health less: Ada").tap();
  await shows(page, "Health 7 of 9");
});

test("a friend's step slides no move under the finger, and the focus finds no other button", async (t) => {
  const host = await Host.start(t, `${FIGHT}; enemy add drone`);
  const page = await sitDown(t, host, "Ada");

  await tap(page, /^Attack$/);

  const first = page.locator(".move").first();
  const { x, y } = await first.boundingBox();

  await first.focus();
  await page.evaluate(look);
  await page.mouse.move(x + 30, y + 20);
  await host.playAndTell("enemy remove A");
  await find(page, /^Attack Bolt nipper A/).waitFor({ state: "detached" });
  assert.equal(await focusedName(page), "MAIN attack");

  // The finger comes down too soon, however long it stays.
  await page.mouse.down();
  await page.evaluate(() => window.pass(1000));
  await page.mouse.up();
  await assertNoStep(host, page, 6);

  await find(page, /^Attack Drone C/).focus();
  await host.playAndTell("enemy remove B");
  await find(page, /^Attack Bolt nipper B/).waitFor({ state: "detached" });
  assert.equal(await focusedName(page), "BUTTON attack Ada C pistol");
});

test("the focus stays on a button that is pressed again and again", async (t) => {
  const host = await Host.start(t, PARTY);
  const page = await sitDown(t, host, "Ada");

  await tap(page, "Board", "Correct a number");
  await find(page, "Raise: Vision").focus();
  await page.evaluate(look);
  for (const score of [5, 6]) {
    await page.keyboard.press("Enter");
    await shows(page, `Vision: ${score}`);
    await isDelivered(page);
  }
  assert.equal(await focusedName(page), "BUTTON Raise: Vision");
});

test("ending the round asks first while a friend has actions", async (t) => {
  const host = await Host.start(t, `${FIGHT}; rest Ada; hero set Ada actions 0`);
  const page = await sitDown(t, host, "Ada");

  await tap(page, /^End$/, /^End the round/);
  await shows(page, "Still to act: Bo.");
  await tap(page, "Wait for them");
  await assertNoStep(host, page, 6);
  await tap(page, /^End the round/);
  await shows(page, "Still to act: Bo.");
  await host.playAndTell("rest Bo");
  await page.getByText("Still to act").waitFor({ state: "detached" });
  await tap(page, /^End the round/, "End it anyway");
  await showsStep(page, 8);

  await showsStep(page, await host.playAndTell("hero set Ada actions 0; hero set Bo actions 0"));
  await tap(page, page.locator("button.lead"));
  await showsStep(page, 11);
});

test("a check is timed from its first tap", async (t) => {
  const host = await Host.start(t, PARTY);
  const page = await sitDown(t, host, "Ada");

  // A second passes before each tap, so these take 2 and 6 seconds.
  for (const [index, pause] of [0, 4000].entries()) {
    await tap(page, /^Check/);
    await page.evaluate((milliseconds) => window.pass(milliseconds), pause);
    await tap(page, /^Vision/, /^Target 2/);
    await showsStep(page, 3 + index);
    await isDelivered(page);
  }
  assert.equal(JSON.parse(host.run(["report", host.game, "--format=json"]))[0].seconds_to_verdict, 4);
});
