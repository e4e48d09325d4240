// Takes the manual's picture of a phone, for build-aux/screenshots.

import { test } from "node:test";
import { Host, PARTY } from "./host.js";
import { showsStep, sitDown, tap } from "./phone.js";

test("a phone in the first fight", async (t) => {
  const host = await Host.start(t, `${PARTY}; mission kittiwake; walk Ada 2; walk Bo 2; attack Bo B`);
  const page = await sitDown(t, host, "Ada", { deviceScaleFactor: 2 });

  await tap(page, /^Attack Bolt nipper/);
  await showsStep(page, await host.playAndTell("rest Bo"));
  await page.screenshot({ path: process.env.SM_TEST_PICTURE });
});
