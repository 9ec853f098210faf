import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { collected } from "../support/collected.ts";
import { loadIncident, redactionFaults } from "../support/incident/index.ts";

const FOLDER = new URL("variants/", import.meta.url);

it.each(readdirSync(FOLDER))("collect hides and keeps what %s lists", async (name) => {
  const incident = loadIncident(fileURLToPath(new URL(name, FOLDER)));
  const { files, report } = await collected(incident);
  expect(redactionFaults(incident.expect, files, JSON.stringify(report))).toEqual([]);
});
