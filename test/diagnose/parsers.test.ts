import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readCall } from "../../src/diagnose/errors/call.ts";
import { digestLog } from "../../src/diagnose/observe/log-digest.ts";
import { parseLogLine } from "../../src/diagnose/observe/log-line.ts";
import { clusterDomainsOf, forwardFor, parseCorefile } from "../../src/diagnose/structure/corefile.ts";

const SEEDED = { seed: 7, numRuns: 300 };
const soupOf = (...words: string[]) =>
  fc
    .array(fc.oneof(fc.constantFrom(...words), fc.string({ unit: "binary", maxLength: 6 })), { maxLength: 30 })
    .map((parts) => parts.join(""));

describe("log lines", () => {
  it.each([
    [
      '{"level":"error","msg":"Reconciler error","controllerKind":"HelmChart","name":"a","namespace":"b","error":"no"}',
      { isError: true, text: "no", subject: "helmchart/b/a" },
    ],
    ['{"level":"error","msg":"x","controller":"gitrepository","request":"b/a"}', { subject: "gitrepository/b/a" }],
    [
      '2026-03-02T09:14:00.000Z\terror\tfailed\t{"controllerKind":"Bucket","name":"a","namespace":"b","error":"no"}',
      { isError: true, text: "no", subject: "bucket/b/a" },
    ],
    [
      'ts=2026-03-02T09:14:00Z caller=a.go:1 err="say \\"no\\""',
      { isError: true, text: 'say "no"', time: Date.parse("2026-03-02T09:14:00Z") },
    ],
    ["ts=2026-03-02T09:14:00Z method=Sync err=null", { isError: false }],
    [
      "2026-03-02T09:14:00.123456789Z E0302 09:14:00.1       7 a.go:1] lost",
      { isError: true, text: "lost", time: Date.parse("2026-03-02T09:14:00.123Z") },
    ],
    ['{"level":"error","msg":"cut of', { isError: false, text: '{"level":"error","msg":"cut of' }],
  ])("%s", (line, expected) => {
    expect(parseLogLine(line)).toMatchObject(expected);
  });

  it("cites only lines that are there, whatever a log holds", () => {
    const soup = soupOf(
      "\n",
      "\r\n",
      "{",
      "}",
      '"level":"error"',
      "ts=",
      ' err="',
      '"',
      "\\",
      "E0302 09:14:00.1 7 a.go:1] ",
      "panic: ",
      "2026-03-02T09:14:00Z ",
      "error\t",
    );
    fc.assert(
      fc.property(soup, (text) => {
        const { operations, tail } = digestLog("a.log", text);
        const entries = [...tail, ...[...operations.values()].flatMap(({ errors }) => errors)];
        expect(entries.filter(({ evidence }) => !text.split("\n")[evidence.line - 1]?.trim())).toEqual([]);
      }),
      SEEDED,
    );
  });
});

describe("Go errors", () => {
  const INNERMOST = [
    [
      "dial tcp: lookup a.example.com on 10.96.0.10:53: no such host",
      { step: "resolve", ending: "no-such-host", host: "a.example.com", resolver: "10.96.0.10" },
    ],
    ["dial tcp [fd00::1]:443: i/o timeout", { step: "connect", ending: "timeout", address: "fd00::1", port: 443 }],
    [
      'Get "https://a.example.com/x": x509: certificate signed by unknown authority',
      { step: "handshake", ending: "certificate", host: "a.example.com" },
    ],
    [
      'Get "https://a.example.com/x": proxyconnect tcp: dial tcp 10.0.0.1:3128: connect: connection refused',
      { step: "proxy", ending: "refused" },
    ],
    [
      "read tcp 10.0.0.1:5->203.0.113.1:443: read: connection reset by peer",
      { step: "exchange", ending: "dropped", address: "203.0.113.1" },
    ],
    [
      "failed to fetch https://a.example.com:8443/index.yaml : 429 Too Many Requests",
      { step: "answer", status: 429, port: 8443 },
    ],
  ] as const;

  it("are read the same however they are wrapped", () => {
    const wrappers = fc.array(
      fc.constantFrom(
        "kustomize build failed",
        "Helm upgrade failed",
        "giving up after 10 attempt(s)",
        "context deadline exceeded",
      ),
    );
    fc.assert(
      fc.property(wrappers, fc.constantFrom(...INNERMOST), (outer, [inner, call]) => {
        expect(readCall([...outer, inner].join(": "))).toMatchObject(call);
      }),
      SEEDED,
    );
  });

  it("name only hosts that are in the text", () => {
    const soup = soupOf(
      'Get "',
      "https://",
      "lookup ",
      " on ",
      ":53: ",
      "dial tcp ",
      "[",
      "]",
      "@",
      ": ",
      '": ',
      "a.example.com",
      "i/o timeout",
      " 404 Not Found",
    );
    fc.assert(
      fc.property(soup, (text) => {
        expect(text.toLowerCase()).toContain(readCall(text)?.host?.toLowerCase() ?? "");
      }),
      SEEDED,
    );
  });
});

describe("the Corefile", () => {
  const COREFILE =
    "corp.example:53 {\n  forward . 10.0.0.53\n}\n# kubernetes wrong.local\n.:53 {\n  kubernetes k8s.local in-addr.arpa {\n    pods insecure\n  }\n  forward . /etc/resolv.conf\n}\n";

  it.each([COREFILE, COREFILE.replaceAll("\n", "\r\n"), COREFILE.replaceAll("  ", "\t")])(
    "gives its domain and the upstream of each name",
    (text) => {
      const directives = parseCorefile(text);

      expect(clusterDomainsOf(directives)).toEqual(["k8s.local"]);
      expect(["git.corp.example", "notcorp.example"].map((host) => forwardFor(directives, host)?.args[1])).toEqual([
        "10.0.0.53",
        "/etc/resolv.conf",
      ]);
    },
  );

  it("yields only domains that are in the text", () => {
    fc.assert(
      fc.property(soupOf("\n", " {\n", "}", " ", "#", "kubernetes ", ".:53", "a.local"), (text) => {
        expect(clusterDomainsOf(parseCorefile(text)).filter((domain) => !text.toLowerCase().includes(domain))).toEqual(
          [],
        );
      }),
      SEEDED,
    );
  });
});
