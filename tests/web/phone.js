// The real page in Debian's Chromium, at the size of a small phone.

import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { findFaults, instrument, look } from "./in-page.js";

export const GERMAN = { LANGUAGE: "de", LANG: "de_DE.UTF-8", LC_ALL: "" };
export const TELEVISION = { hash: "#table", viewport: { width: 1920, height: 1080 } };

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", env: { ...process.env, TMPDIR: "/tmp" } });

after(() => browser.close());

export async function openPhone(t, host, { hash = "", settings = {}, prepare, ...options } = {}) {
  const usual = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" };
  const context = await browser.newContext({ ...usual, ...options });
  const troubles = [];
  const { url } = host;

  context.troubles = troubles;
  context.setDefaultTimeout(30000);
  context.on("weberror", (error) => troubles.push(error.error().stack));
  context.on("console", (message) => /Content Security/.test(message.text()) && troubles.push(message.text()));
  context.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.ok(troubles.length === 0, troubles.join("\n"));
  });
  await context.addInitScript(instrument, settings);
  if (prepare) await context.addInitScript(prepare);

  const page = await context.newPage();

  await page.goto(url + hash);
  return page;
}

export const find = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();

/** As a player who has had time to look. */
export async function tap(page, ...names) {
  for (const name of names) {
    const button = name.tap ? name.first() : find(page, name);

    await button.waitFor();
    await page.evaluate(look);
    await button.tap({ force: (await button.getAttribute("aria-disabled")) !== null });
  }
}

export const shows = (page, words) => page.getByText(words).first().waitFor();
export const showsStep = (page, step) => page.locator(`main[data-step="${step}"]`).waitFor();
export const heard = (page) => page.evaluate(() => window.heard.splice(0).filter(Boolean));
export const isDelivered = (page) =>
  page.evaluate(async () => {
    while (JSON.parse(sessionStorage.getItem(`pending ${location.pathname}`))) await new Promise(requestAnimationFrame);
  });

export async function sitDown(t, host, hero, options) {
  const page = await openPhone(t, host, options);

  await tap(page, new RegExp(`^${hero}`));
  await page.locator("main.play").waitFor();
  return page;
}

/** Opens a view as its button would, whatever the language calls that. */
export const open = (page, view) =>
  page.evaluate(async (name) => (await import("./state.js")).showViews([name]), view)
    .then(() => page.locator(`main[data-key="${view}"]`).locator(view === "play" ? ".told" : "h1").waitFor());

/** As another tab would. */
export const changeSetting = (page, name, value) =>
  page.evaluate(([key, text]) => {
    localStorage.setItem(key, text);
    dispatchEvent(new Event("storage"));
  }, [name, JSON.stringify(value)]);

/** What does not fit fails the test at its end, so that one run shows it all. */
export async function checkFit(page, name) {
  const faults = await page.evaluate(findFaults);

  if (process.env.SM_TEST_SHOTS) await page.screenshot({ path: `${process.env.SM_TEST_SHOTS}/phone-${name}.png` });
  page.context().troubles.push(...faults.map((fault) => `${name}: ${fault}`));
}
