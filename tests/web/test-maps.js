// The map of tests/reference/maps.xml, on phones and on the television.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Host, PARTY } from "./host.js";
import {
  GERMAN, TELEVISION, changeSetting, checkFit, open, openPhone, shows, showsStep, sitDown, tap,
} from "./phone.js";

const PACK = `--pack=${fileURLToPath(new URL("../reference/maps.xml", import.meta.url))}`;
const START = `${PARTY}; enemies auto-hit; mission pump`;

const section = (page, number) => page.locator(`.plan .section[data-key="${number}"]`);
const places = async (host) => (await host.state()).heroes.map(({ at }) => at);

test("two phones play a map to its end", async (t) => {
  const host = await Host.start(t, `${START}; enemy remove A; enemy remove B`, {}, PACK);
  const ada = await sitDown(t, host, "Ada");
  const bo = await sitDown(t, host, "Bo");
  let { step } = await host.state();
  const play = async (page, ...names) => {
    await tap(page, ...names);
    step += 1;
    await Promise.all([showsStep(ada, step), showsStep(bo, step)]);
  };

  await play(ada, "Walk", /Long hall/);
  await play(bo, "Map", section(bo, 2).locator(".floor"));
  assert.deepEqual(await places(host), ["hall", "hall"]);
  await play(ada, "Walk", /Baggage/);
  await shows(ada, "A vest, and something that ticks");
  await play(bo, "Walk", /Pump room/);
  await play(bo, "Options", /Unlock the hatch/);
  await play(bo, "Walk", /Unexplored/);
  await shows(bo, "It is warm in here");
  await tap(ada, "Map");
  assert.match(await section(ada, 6).textContent(), /6 Nest.*Burn/);
  await play(bo, "Options", /Burn the nest/);
  assert.equal((await host.state()).result, "won");
});

test("a phone moves only its own figure, and a late walk is refused", async (t) => {
  const host = await Host.start(t, START, {}, PACK);
  const { revision: seen } = await host.state();

  await host.accepts("Bo", "walk Bo hall");
  await host.accepts("Ada", "walk Ada hall", { seen });
  await host.refuses("Ada", "walk Ada baggage", /moved/, { seen });
  for (const command of ["walk Bo baggage", "hero place Bo 4", "enemy place A 4", "link hatch open", "defend Ada A"])
    await host.refuses("Ada", command, /host|for Bo to do/);
  await host.accepts("Ada", "hero place Ada gantry");
  await host.accepts("Ada", "draw loot Ada");
  await host.accepts("Ada", "enemy aim A Ada");
  assert.deepEqual(await places(host), ["gantry", "hall"]);
});

test("a phone learns nothing of a hidden section", async (t) => {
  const script = `${START}; link hatch open; hero place Ada pump-room`;
  const host = await Host.start(t, script, {}, PACK);
  const page = await sitDown(t, host, "Ada");
  const heard = [await host.state()];

  for (const command of ["moves", "map", "map Ada", "map Ada 6", "scene", "log", "option 2 Ada", "walk Ada nets"])
    heard.push(await host.send("Ada", command));
  for (const view of ["map", "walk", "places", "places:1", "options", "story"]) {
    await open(page, view);
    heard.push(await page.evaluate(async () => (await import("./state.js")).state.update));
  }

  // The objective names the nest.
  assert.doesNotMatch(JSON.stringify(heard).replaceAll("Clear the nest", ""), /nest|warm|spitter|burn/i);
  assert.match(JSON.stringify(heard), /walk Ada 6/);
});

for (const [language, env] of [["en", {}], ["de", GERMAN]]) {
  test(`a map's views fit, in ${language}`, async (t) => {
    const host = await Host.start(t, `${START}; walk Ada hall; attack Ada A`, env, PACK);
    const page = await sitDown(t, host, "Ada");
    const television = await openPhone(t, host, TELEVISION);

    for (const [zoom, style] of [[100, "light"], [150, "dark"], [300, "contrast-dark"]]) {
      await changeSetting(page, "zoom", zoom);
      await changeSetting(page, "style", style);
      for (const view of ["play", "walk", "map", "places", "places:1", "table"]) {
        await open(page, view);
        await checkFit(page, `map-${language}-${zoom}-${view}`);
      }
    }
    await showsStep(television, await host.playAndTell("round"));
    assert.match(await section(television, 2).textContent(), /2 Long hall.*A/);
    await checkFit(television, `map-${language}-television`);
  });
}
