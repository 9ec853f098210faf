import { unescape } from "node:querystring";
import type { User } from "./kubeconfig-file.ts";

const SECRET_NAME = /secret|token|passw|passphrase|credential|key/i;
/** Such settings say where a secret is, or of what type, and a bundle may well need the same word. */
const POINTER_NAME = /(file|path|dir|url|uri|endpoint|type|name|storage|credentials)$/i;

/** What a kubeconfig user holds that must not be in a bundle. */
export function secretsOfUser(user: User): string[] {
  const key = user["client-key-data"];
  const args = user.exec?.args ?? [];
  const settings = [
    ...Object.entries(user["auth-provider"]?.config ?? {}),
    ...(user.exec?.env ?? []).map(({ name, value }) => [name, value]),
    ...args.map((arg, index) => {
      const [, name, value = args[index + 1]] = /^-+([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
      return [name, value?.startsWith("--") ? undefined : value];
    }),
  ];
  return [
    user.token,
    ...passwordForms(user.username ?? "", user.password),
    key,
    key && Buffer.from(key, "base64").toString().trim(),
    ...settings.filter(([name = ""]) => SECRET_NAME.test(name) && !POINTER_NAME.test(name)).map(([, value]) => value),
  ].filter((secret): secret is string => Boolean(secret));
}

export function secretsOfUrl(url: URL | undefined): string[] {
  return url?.password ? [url.password, ...passwordForms(unescape(url.username), unescape(url.password))] : [];
}

function passwordForms(username: string, password: string | undefined): string[] {
  return password ? [password, Buffer.from(`${username}:${password}`).toString("base64")] : [];
}
