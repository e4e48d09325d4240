// What real devices do differently, and the page in a second browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { Host, PARTY } from "./host.js";
import { findFaults, instrument, look } from "./in-page.js";
import { find, heard, openPhone, shows, showsStep, sitDown, tap } from "./phone.js";

async function openTab(page) {
  const tab = await page.context().newPage();

  await tab.goto(page.url());
  await tab.locator("main.play").waitFor();
  return tab;
}

test("after a reload, the first tap lets iOS speak", async (t) => {
  const prepare = () => {
    const speak = speechSynthesis.speak;
    let isUnlocked = false;

    speechSynthesis.speak = (utterance) => (isUnlocked ||= window.event?.type === "click") && speak(utterance);
  };
  const host = await Host.start(t, PARTY);
  const page = await sitDown(t, host, "Ada", { settings: { speech: true }, prepare });

  await page.reload();
  await page.getByRole("heading", { name: "Ada" }).tap();
  await showsStep(page, await host.playAndTell("rest Bo"));
  assert.match((await heard(page)).join(), /^Bo/);
});

test("a sixth tab's move arrives, and a hidden tab holds no connection", async (t) => {
  const host = await Host.start(t, `${PARTY}; mission kittiwake; enemy add drone 4`);
  const tabs = [await sitDown(t, host, "Ada")];

  while (tabs.length < 6) tabs.push(await openTab(tabs[0]));
  await tap(tabs[5], tabs[5].locator("button.lead"));
  await showsStep(tabs[5], 5);
  await tabs[0].evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await showsStep(await openTab(tabs[0]), 5);
});

test("an older tab keeps the newer settings", async (t) => {
  const older = await sitDown(t, await Host.start(t, PARTY), "Ada");
  const newer = await openTab(older);

  await tap(newer, "Menu", "Settings", "150%");
  await older.locator("html.medium main").waitFor();
  await tap(older, "Menu", "Settings", "Light");
  await newer.reload();
  await newer.locator("html.medium.light main").waitFor();
});

test("the page works with storage blocked, and without speech or newer functions", async (t) => {
  const prepare = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => assert.fail("blocked") });
    }
    for (const name of ["fetch", "AbortController", "speechSynthesis", "structuredClone"]) delete window[name];
    delete Element.prototype.replaceChildren;
    delete String.prototype.replaceAll;
  };
  const host = await Host.start(t, PARTY);
  const page = await sitDown(t, host, "Ada", { prepare });

  await tap(page, /^Rest/, /^Do nothing/);
  await showsStep(page, 3);
  await tap(page, "Menu", "Settings", "300%");
  await page.locator("html.tight main").waitFor();
  assert.equal(await find(page, "Speak").count(), 0);
});

test("a browser that runs no script is told why", async (t) => {
  await shows(await openPhone(t, await Host.start(t, PARTY), { javaScriptEnabled: false }), "It needs JavaScript");
});

test("Buzz is offered only where it can work", async (t) => {
  const host = await Host.start(t, PARTY);

  for (const [device, count] of [[{}, 1], [{ hasTouch: false }, 0], [{ userAgent: "Firefox/140" }, 0]]) {
    const page = await openPhone(t, host, device);

    await find(page, /^Ada/).waitFor();
    await page.evaluate(look);
    await find(page, "Text size and speech").click();
    await find(page, "Speak").waitFor();
    assert.equal(await find(page, "Buzz").count(), count);
  }
});

test("Firefox plays, and every size fits", async (t) => {
  const host = await Host.start(t, `${PARTY}; mission kittiwake; enemy add drone 4`);
  const options = { browser: "firefox", executablePath: "/usr/bin/firefox-esr", defaultViewport: null };
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  const click = async (selector) => {
    const button = await page.waitForSelector(selector);

    await page.evaluate(look);
    await button.click();
  };
  const resize = async (width, height) => {
    // Firefox 140 takes the size, but knows no orientation.
    await page.setViewport({ width, height }).catch((error) => assert.match(error.message, /Orientation/));
    await page.evaluate(async (wanted) => {
      while (innerWidth !== wanted) await new Promise((resolve) => setTimeout(resolve, 10));
    }, width);
  };
  const checkFit = async (name) => {
    if (process.env.SM_TEST_SHOTS) await page.screenshot({ path: `${process.env.SM_TEST_SHOTS}/firefox-${name}.png` });
    assert.deepEqual(await page.evaluate(findFaults), [], name);
  };

  t.after(() => browser.close());
  await page.evaluateOnNewDocument(instrument, {});
  await resize(360, 740);
  await page.goto(host.url);
  await click(".move");
  for (const [zoom, step] of [[100, 5], [300, 6]]) {
    await page.evaluate((size) => (localStorage.zoom = size), zoom);
    await page.reload();
    await click("button.lead");
    await page.waitForSelector(`main[data-step="${step}"]`);
    await checkFit(`play-${zoom}`);
    await click("[data-key=menu]");
    await click("[data-key=log]");
    await page.waitForSelector(".line");
    await checkFit(`log-${zoom}`);
  }
  await resize(1920, 1080);
  await page.evaluate(() => (location.hash = "table"));
  await page.waitForSelector(".television");
  await checkFit("television");
});
