import { KeyObject, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import { BasicConstraintsExtension, SubjectAlternativeNameExtension, X509CertificateGenerator } from "@peculiar/x509";

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const DAY_MS = 86_400_000;

/** A certificate and its key, in PEM. Without an issuer, it is an authority. */
export async function certify(name, { issuer = undefined, hosts = [], expired = false } = {}) {
  const keys = await webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
  const altNames = hosts.map((value) => ({ type: isIP(value) ? "ip" : "dns", value }));
  const certificate = await X509CertificateGenerator.create(
    {
      subject: `CN=${name}`,
      issuer: `CN=${issuer?.name ?? name}`,
      notBefore: new Date(Date.now() - 2 * DAY_MS),
      notAfter: new Date(Date.now() + (expired ? -DAY_MS : DAY_MS)),
      signingAlgorithm: ALGORITHM,
      publicKey: keys.publicKey,
      signingKey: (issuer?.keys ?? keys).privateKey,
      extensions: [
        issuer
          ? new SubjectAlternativeNameExtension([...altNames, { type: "dns", value: name }])
          : new BasicConstraintsExtension(true),
      ],
    },
    webcrypto,
  );
  const key = KeyObject.from(keys.privateKey).export({ type: "pkcs8", format: "pem" });
  return { name, keys, cert: `${certificate.toString("pem")}\n`, key };
}

export const authority = await certify("authority");
/** `cluster.test` resolves nowhere: only the tests' proxies know it. */
export const serving = await certify("server", { issuer: authority, hosts: ["127.0.0.1", "::1", "cluster.test"] });

export const base64 = (text) => Buffer.from(text).toString("base64");
