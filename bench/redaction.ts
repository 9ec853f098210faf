// Measures redaction, bundled as the program is: npm run bench:redaction [-- --quick]
import { createHash } from "node:crypto";
import { cpus } from "node:os";
import { Anonymizer } from "../src/anonymize/anonymizer.ts";
import { Redactor } from "../src/redact/redactor.ts";
import { snapshotOf } from "../test/support/snapshot.ts";

const MB = 1_000_000;
const hash = (seed: unknown): Buffer => createHash("sha256").update(String(seed)).digest();
const secrets = Array.from({ length: 1000 }, (_, index) =>
  hash(index)
    .toString("base64url")
    .slice(0, 12 + (index % 30)),
);

/** Of 100 lines, 80 report progress, 19 an error, and one repeats a remembered secret. */
function logLine(index: number): string {
  const id = hash(`line ${index}`).toString("hex");
  const name = `app-${index % 300}`;
  const errors = [
    `failed to checkout and determine revision: unable to list remote for 'https://git.example.com/org/${name}': Get "https://git.example.com/org/${name}/info/refs?service=git-upload-pack": dial tcp 10.0.4.${index % 250}:443: i/o timeout`,
    `failed to get secret 'flux-system/${name}-auth': secrets "${name}-auth" not found`,
    `GET https://registry.example.com/token?scope=repository%3Aorg%2F${name}%3Apull: UNAUTHORIZED: authentication required`,
    `Deployment/apps/${name} dry-run failed (Invalid): spec.replicas: Invalid value: "string": must be an integer`,
  ];
  const error =
    index % 100 === 0 ? `refused ${secrets[(index / 100) % 1000]}` : index % 5 === 0 ? errors[index % 4] : undefined;
  return `2026-03-01T09:14:07.123456789Z ${JSON.stringify({
    level: error ? "error" : "info",
    ts: "2026-03-01T09:14:07.123Z",
    msg: error ? "Reconciler error" : `Reconciliation finished in ${index % 900}ms, next run in 10m0s`,
    controller: "kustomization",
    controllerGroup: "kustomize.toolkit.fluxcd.io",
    controllerKind: "Kustomization",
    Kustomization: { name, namespace: "flux-system" },
    namespace: "flux-system",
    name,
    reconcileID: id.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5"),
    ...(error ? { error } : { revision: `main@sha1:${id.slice(0, 40)}` }),
  })}\n`;
}

/** Processor seconds, which other work on the machine disturbs less than it does the clock. */
function seconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function redactionTime(texts: readonly string[]): number {
  const redactor = new Redactor();
  redactor.remember(secrets);
  // Text arrives as decoded bytes, not as a string that was built piece by piece.
  const files = new Map(
    texts.map((text, index) => [`${index}.log`, { form: "text" as const, text: Buffer.from(text).toString() }]),
  );
  return seconds(() => {
    const { failed } = redactor.redact(files);
    if (failed.length > 0) throw new Error(`${texts[0]?.slice(0, 40)}: ${failed[0]?.reason}`);
  });
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
const logs = Array.from({ length: 10 }, (_, file) =>
  Array.from({ length: 10_000 }, (_, line) => logLine(file * 10_000 + line)).join(""),
);
const size = logs.join("").length / MB;
const median = Array.from({ length: 5 }, () => redactionTime(logs)).sort((a, b) => a - b)[2] ?? 0;
console.log(`controller logs, ${size.toFixed(0)} MB, 1,000 remembered secrets: ${(size / median).toFixed(0)} MB/s`);

function anonymizingTime(texts: string[]): number {
  const snapshot = snapshotOf([], { files: Object.fromEntries(texts.map((text, file) => [`${file}.log`, text])) });
  return seconds(() => {
    const anonymizer = new Anonymizer(snapshot);
    for (const text of texts) anonymizer.rewrite(text);
  });
}
console.log(`anonymizing the same logs: ${(size / anonymizingTime(logs)).toFixed(0)} MB/s`);

const redactor = new Redactor();
const pods = Array.from({ length: 30_000 }, (_, index) => ({
  kind: "Pod",
  metadata: { name: `app-${index}`, annotations: { "checksum/config": hash(index % 3000).toString("hex") } },
  spec: {
    containers: [
      {
        name: "app",
        image: `registry.example.com/app-${index % 3000}:1.0.0`,
        args: ["--log-level=info", `--name=app-${index % 3000}`],
        env: Array.from({ length: 10 }, (_, variable) => ({
          name: variable ? `SETTING_${variable}_X` : "DB_PASSWORD",
          value: variable ? `value-${index % 3000}` : secrets[index % 1000],
        })),
      },
    ],
  },
}));
console.log(`learning from 30,000 pods: ${seconds(() => pods.forEach((pod) => redactor.learn(pod))).toFixed(1)} s`);

const HOSTILE = [
  "a",
  "aB3",
  " ",
  "\\",
  '"',
  "%41",
  "://",
  "://a:",
  "a:b@c.de ",
  "@",
  "eyJ",
  "token",
  "token=",
  "token=/",
  "token: ",
  'password="',
  "data:{",
  'data:{"a":',
  "value:",
  "Invalid value: ",
  "...|",
  "?a=",
  " -u ",
  "mysql -",
  "BEGIN PRIVATE KEY-----",
  "END PRIVATE KEY-----",
  ":AA",
  "[REDACTED]",
  "token:[",
  "\\n- a: ",
];
console.log("one line of a repeated text: seconds for 1 MB and for 10 MB");
const ENDLESS_VALUES = [
  "password=",
  'password="',
  "Bearer ",
  "https://a:",
  "https://a/hook/",
  "?a=",
  "data:{a:",
  "BEGIN PRIVATE KEY-----",
];
const cases = [...HOSTILE.map((unit) => ["", unit]), ...ENDLESS_VALUES.map((lead) => [lead, "aB3"])];
for (const [lead = "", unit = ""] of process.argv.includes("--quick") ? [] : cases) {
  const [small, large] = [1, 10].map((megabytes) =>
    redactionTime([`${lead}${unit.repeat((megabytes * MB) / unit.length)}`]).toFixed(2),
  );
  console.log(`  ${JSON.stringify(lead + unit).padEnd(30)} ${small}  ${large}`);
}
