import { buildBundle } from "./bundling/bundle.ts";

await buildBundle();
