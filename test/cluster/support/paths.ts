import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const LAB = join(ROOT, "test", "cluster", "lab");
export const BINARY_FOLDER = join(ROOT, "build");
