// Every browser test, in one process so that they share a server and a browser.

import { after, before, describe } from "node:test";
import { devices } from "./devices.js";
import { games } from "./games.js";
import { journeys } from "./journeys.js";
import { keyboards } from "./keyboards.js";
import { lab } from "./lab.js";
import { learning } from "./learning.js";
import { links } from "./links.js";
import { phones } from "./phones.js";
import { sharing } from "./sharing.js";
import { files, zips } from "./shipped.js";
import { Site } from "./site.js";

describe("the web build", () => {
  const site = new Site();
  before(() => site.start());
  after(() => site.stop());
  if (process.env.BROWSER_NAME !== "firefox") files(site);
  for (const tests of [zips, games, links, sharing, devices, keyboards, phones, journeys, learning, lab]) tests(site);
});
