import { createHash } from "node:crypto";

const LONGEST_STEM = 80;
const PLAIN = /^[a-z0-9][a-z0-9._@-]*$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/**
 * A context's own name where that is a safe file name on every system. Any other gets a readable part and a hash, after
 * a `+` that no plain name has. So names stay distinct where case is ignored, and do not depend on the other contexts.
 */
export function bundleFileOf(context: string): string {
  if (PLAIN.test(context) && !WINDOWS_DEVICE.test(context) && context.length <= LONGEST_STEM) return `${context}.tgz`;
  // The end of an ARN is what tells clusters apart.
  const readable = context
    .replace(/[^\w@-]+/g, "-")
    .slice(-LONGEST_STEM)
    .replace(/^-+|-+$/g, "");
  return `${readable || "context"}+${createHash("sha256").update(context).digest("hex").slice(0, 8)}.tgz`;
}
