// Every view fits, at every size of text. SM_TEST_SHOTS names a folder for pictures of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Host, PARTY } from "./host.js";
import {
  GERMAN, TELEVISION, changeSetting, checkFit, open, openPhone, shows, showsStep, sitDown, tap,
} from "./phone.js";

const FOUR = `${PARTY}; hero add Chen doctor; hero add Dara spy`;
const FIGHT = `${FOUR}; mission kittiwake; enemy add drone 4; condition Ada add torn-suit; attack Bo B; attack Ada A`;
const ZOOMS = [100, 150, 200, 250, 300];


for (const [language, env] of [["en", {}], ["de", GERMAN]]) {
  test(`every view fits, in ${language}`, async (t) => {
    const host = await Host.start(t, FIGHT, env);
    const page = await openPhone(t, host);
    const [enemy] = await page.locator("button").first().waitFor()
      .then(() => page.evaluate(async () => (await import("./state.js")).state.update.table.enemies));

    assert.equal(await page.locator("html").getAttribute("lang"), language);
    for (const zoom of [100, 300]) {
      await changeSetting(page, "zoom", zoom);
      await checkFit(page, `${language}-${zoom}-seats`);
      await open(page, "professions");
      await page.locator("button.move").first().waitFor();
      await checkFit(page, `${language}-${zoom}-professions`);
      await page.keyboard.press("Escape");
    }
    await tap(page, /^Ada/);
    for (const [zoom, style] of [[100, "dark"], [150, "light"], [300, "contrast-dark"]]) {
      await changeSetting(page, "zoom", zoom);
      await changeSetting(page, "style", style);
      for (const view of ["play", "more", "options", "attack", "check", "targets:1", `enemy:${enemy.id}`,
        `bare:${enemy.id}`, "use", "end", "board", "numbers", "finds", "conditions", "table", "story", "log", "verdict",
        "menu", "settings"]) {
        await open(page, view);
        await checkFit(page, `${language}-${zoom}-${view.split(":")[0]}`);
      }
    }
  });

  test(`Play keeps the hero, the verdict and the move in view, in ${language}`, async (t) => {
    const host = await Host.start(t, FOUR, env);
    const page = await sitDown(t, host, "Ada");
    const moments = {
      check: "check Ada vision 2",
      scene: "mission kittiwake",
      friend: "enemy add drone 4; attack Ada A; attack Bo B",
      round: "condition Ada add blinded; round",
      cards: "variant choice; attack Ada B",
      tokens: "choose; variant tokens; attack Ada C",
      dice: "undo; variant go-first; resolver dice; attack Ada C",
      waiting: "undo; attack Bo C",
    };

    for (const [moment, script] of Object.entries(moments)) {
      await showsStep(page, await host.playAndTell(script));
      for (const [width, height] of [[360, 740], [360, 600], [740, 360]]) {
        await page.setViewportSize({ width, height });
        for (const zoom of ZOOMS) {
          await changeSetting(page, "zoom", zoom);
          await checkFit(page, `${language}-${moment}-${height}-${zoom}`);
          for (const part of ["header h1", ".headline", ".lead, .answers"]) {
            assert.ok(await page.locator(part).first().isVisible(), `${part} at ${moment}, ${zoom}%`);
          }
          if (moment === "round" && height > width) assert.ok(await page.locator(".chip.bad").isVisible());
        }
      }
    }
  });
}

test("a word that is wider than the screen breaks at a hyphen", async (t) => {
  const host = await Host.start(t, `hero add Donaudampfschiffer scout; hero add ${"W".repeat(30)} spy`);
  const page = await openPhone(t, host, { settings: { zoom: 300 } });

  await shows(page, /^Do\u00adn/);
  await checkFit(page, "long-words");
  assert.equal(await page.getByText("Who are you?").textContent(), "Who are you?");
});

test("the television holds every scene and the largest table, in large type", async (t) => {
  const host = await Host.start(t, FOUR);
  const page = await openPhone(t, host, TELEVISION);
  const xml = readFileSync(new URL("../../data/packs/shipmate.xml", import.meta.url), "utf8");
  const scenes = xml.split("<mission ").slice(1).flatMap((mission) =>
    [...mission.matchAll(/<scene id="(.*?)"/g)].map(([, scene]) => [/id="(.*?)"/.exec(mission)[1], scene]));
  const look = async (script, name) => {
    await showsStep(page, await host.playAndTell(script));
    await checkFit(page, `television-${name}`);
    assert.ok(await page.evaluate(() => [...document.querySelectorAll("main *")]
      .every((each) => parseFloat(getComputedStyle(each).fontSize) >= 30)));
  };

  assert.ok(scenes.length >= 30);
  for (const [mission, scene] of scenes) {
    await look(`mission ${mission} ${scene}`, `${mission}-${scene}`);
    assert.equal(await page.locator(".prose.clamped, .prose[hidden]").count(), 0, scene);
  }
  await look("mission kittiwake; enemy add drone 4; attack Ada A", "fight");
  await look("round", "round");
  await look([..."ABCDEFGH"].map((letter) => `hero add ${letter.repeat(20)} spy`).join(";"), "twelve");
  await look("enemy add drone 4", "eight");
  await look("enemy add drone 16; round", "crowd");
  assert.equal(await page.locator("button").count(), 0);
});
