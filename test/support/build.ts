// The unit tests' global setup: builds the program that `runCli` runs.
import type { TestProject } from "vitest/node";
import { buildBundle } from "../../scripts/bundling/bundle.ts";

declare module "vitest" {
  interface ProvidedContext {
    buildError?: string;
  }
}

export default async function setup(project: TestProject): Promise<void> {
  // A broken build fails only the tests that run the program, so that one module can be tested while another is unfinished.
  const build = () =>
    buildBundle().then(
      () => project.provide("buildError", undefined),
      (error: Error) => project.provide("buildError", error.message),
    );
  project.onTestsRerun(build);
  await build();
}
