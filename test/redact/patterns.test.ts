import { describe, expect, it } from "vitest";
import { HARMLESS, LEAKS, PROSE_LEAKS, TOKEN_LEAKS } from "./leaks.ts";
import { base64, redactText, stamped, wrappings } from "./redacting.ts";

const TOKENS = ["q7Lm2xEfA8CGukhz4Ydx1xt8b4RY", "3klnrvxtoug3jku3y4d6efc626"];
const PASSWORDS = ["Velvet_Crane.7302", "N1ghtjar!Quarry", "orchard-lantern-4417", "dd1e2767d1d19a2768ad11008c9fcfd8"];

function expectHidden(text, secret) {
  // The second record is there to be passed over.
  for (const wrapped of wrappings(text)) {
    const masked = redactText(`${wrapped}\n{"msg":"next"}\n`);
    expect(masked).not.toContain(secret.slice(0, 6));
    expect(masked).not.toContain(secret.slice(-6));
    expect(masked.split("\n").slice(wrapped.split("\n").length)).toEqual(['{"msg":"next"}', ""]);
    expect(redactText(masked)).toBe(masked);
  }
  const record = JSON.parse(redactText(wrappings(text)[3]));
  expect([record.next, Object.keys(JSON.parse(record.body))]).toEqual(["kept", ["error"]]);
}

describe("patterns", () => {
  it.each(LEAKS)("hides any secret in %j", (leak) => {
    expect.hasAssertions();
    for (const secret of [...TOKENS, ...PASSWORDS]) expectHidden(leak.replaceAll("§", secret), secret);
  });

  it.each(["kustomize", "notification"])("masks an error alike behind the preamble of a %s controller", (group) => {
    const object = { name: "app", namespace: "shop" };
    const preamble = {
      controller: "app",
      controllerGroup: `${group}.toolkit.fluxcd.io`,
      controllerKind: "App",
      App: object,
      namespace: object.namespace,
      name: object.name,
      reconcileID: "0f8fad5b-d9cb-469f-a165-70867728950e",
    };
    for (const leak of [...LEAKS, ...TOKEN_LEAKS, 'Post "https://chat.example.com/a/§": EOF']) {
      const record = JSON.stringify({ level: "error", ...preamble, error: leak.replaceAll("§", TOKENS[1]) });
      // Only a whole line is taken for a record.
      expect(redactText(`${record}\n`)).toBe(`${redactText(record)}\n`);
    }
  });

  it.each(TOKEN_LEAKS)("hides a generated token in %j", (leak) => {
    expect.hasAssertions();
    for (const secret of TOKENS) expectHidden(leak.replaceAll("§", secret), secret);
  });

  it.each(PROSE_LEAKS)("hides a mixed password in %j", (leak) => {
    expect.hasAssertions();
    for (const secret of PASSWORDS.slice(0, 2)) expectHidden(leak.replaceAll("§", secret), secret);
  });

  it.each(HARMLESS)("leaves %j", (text) => {
    for (const wrapped of wrappings(text)) expect(redactText(wrapped)).toBe(wrapped);
  });

  const body = "Q7LM2XEFA6CGUKHZ4YDX".repeat(2);
  it.each([
    "gh" + `p_${body}`,
    "github" + `_pat_${body}`,
    "gl" + `pat-${body}`,
    "xo" + `xb-1234-${body}`,
    "AK" + `IA${body.slice(0, 16)}`,
    "AI" + `za${body}`,
    "hv" + `s.${body}`,
    "AGE-SEC" + `RET-KEY-1${body}`,
    "abc8Q" + `~${body}`,
    "123456789:" + `AA${body}`,
    "ey" + `JhbGciOiJIUzI1NiJ9.${body}.${body}`,
    "$2" + `y$10$${body}`,
    base64("mirror:Pistachio.Dome.49"),
    base64('{"auths":{"r":{"password":"swordfish"}}}'),
    [...Buffer.from("password=swordfish")].join(" "),
  ])("knows token %# by its shape", (token) => {
    expect(redactText(`{"msg":"saw [${token}] there"}\n`)).toMatch(/^\{"msg":"saw \[\[REDACTED-1\]\] there"\}\n$/);
  });

  it.each([
    ["https://a:p@ss/w#rd?x@git.example.com/r", "https://a:[REDACTED-1]@git.example.com/r"],
    ["https://a:1234/5678@git.example.com/r", "https://a:[REDACTED-1]@git.example.com/r"],
    ['parse "https://a:my old pass@git.example.com": bad', 'parse "https://a:[REDACTED-1]@git.example.com": bad'],
    [
      'parse "https://a:short": invalid port ":short" after',
      'parse "https://a:[REDACTED]": invalid port ":[REDACTED]" after',
    ],
    ["https://a:pw@git.example.com/r?by=a@b.com", "https://a:[REDACTED]@git.example.com/r?by=a@b.com"],
    ["Server=db;Password=my old pass;Encrypt=True", "Server=db;Password=[REDACTED-1];Encrypt=True"],
    ["Uid=a;Pwd={one;two};Encrypt=True", "Uid=a;Pwd=[REDACTED-1];Encrypt=True"],
    ["&{User:a Password:my old pass Port:22}", "&{User:a Password:[REDACTED-1] Port:22}"],
    ["bootstrap with k7x2p9." + "ds6cvdg7m6zkon1q failed", "bootstrap with [REDACTED-1] failed"],
    ["https://hooks.zapier.com/hooks/catch/1/8cwu7j29/", "https://hooks.zapier.com/hooks/catch/1/[REDACTED-1]/"],
    [`https://a.example.com/p/${TOKENS[0]}/b/index.yaml`, "https://a.example.com/p/[REDACTED-1]/b/index.yaml"],
    ["  password: my old pass", "  password: [REDACTED-1]"],
    ["&{Password:[104 117 110 116] Port:22}", "&{Password:[[REDACTED-1]] Port:22}"],
    [String.raw`{"password":"a\"b\\","b":1}`, '{"password":"[REDACTED]","b":1}'],
  ])("masks exactly the secret in %j", (text, masked) => {
    expect(redactText(text)).toBe(masked);
  });
});

describe("private keys", () => {
  const [begin, end] = ["BEGIN", "END"].map((mark) => `-----${mark} RSA PRI` + "VATE KEY-----");
  const lines = [
    "ozdzdzZMA7C3ovY4m5FXCa9mrPq+qOs/RnIFx6qZo1/LglWv9qDcoTBNQ8YLc2WO",
    "Q2qJ9IVh+E5UHXjm+vvMhjVRFPjBHNxYtbA1GIjs2l29i4Q7Y1qp5BhrZ02NFxBV",
    "x9TkQw==",
  ];
  const whole = [begin, ...lines, end];

  it.each([
    ["whole", whole.join("\n")],
    ["with CRLF", whole.join("\r\n")],
    ["on one line", whole.join(" ")],
    ["indented", whole.map((line) => `    ${line}`).join("\n")],
    ["encrypted", [begin, "Proc-Type: 4,ENCRYPTED", "DEK-Info: AES-128-CBC,0A1B", "", ...lines, end].join("\n")],
    ["without its end", [begin, ...lines].join("\n")],
    ["without its start", [...lines, end].join("\n")],
    ["without either", lines.slice(0, 2).join("\n")],
    ["a record a line", whole.map((msg) => JSON.stringify({ level: "info", msg })).join("\n")],
    ["percent-encoded", encodeURIComponent(whole.join("\n"))],
  ])("hides a key that is %s", (_, key) => {
    for (const wrapped of wrappings(`before it\n${key}\nafter it`)) {
      const masked = redactText(wrapped);
      for (const line of lines) expect(masked).not.toContain(line.slice(0, 6));
      expect(masked).toMatch(/before it.*after it/s);
      expect(masked.split("\n")).toHaveLength(wrapped.split("\n").length);
    }
  });

  it("keeps each line's timestamp", () => {
    const masked = [begin, "[REDACTED-1]", "[REDACTED-2]", "[REDACTED]", end];
    expect(redactText(stamped(whole.join("\n")))).toBe(stamped(masked.join("\n")));
  });

  it("hides a key in base64", () => {
    expect(redactText(`tls: ${base64(whole.join("\n"))}`)).toBe("tls: [REDACTED-1]");
  });
});
