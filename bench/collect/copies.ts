// Multiplies the teams' objects inside etcd, which takes seconds where creating them would take half an hour.
import { type Api, openApi } from "./api.ts";
import { ADDRESS_PREFIX, TEAM_PREFIX } from "./workloads.ts";

const PAGE_SIZE = 100;

interface Entry {
  key: string;
  value: string;
}

const decode = (base64: string): string => Buffer.from(base64, "base64").toString("latin1");
const encode = (text: string): string => Buffer.from(text, "latin1").toString("base64");

/** Every replacement is as long as what it replaces, so stored protobuf stays valid. */
function renamed(text: string, copy: number): string {
  return text.replaceAll(TEAM_PREFIX, `t${100 + copy}-`).replaceAll(ADDRESS_PREFIX, `127.96.${100 + copy}.`);
}

async function readAll(etcd: Api): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (let hasMore = true; hasMore;) {
    const from = `${entries.at(-1)?.key ?? "/registry/"}\0`;
    const page = await etcd.json<{ kvs: Entry[]; more?: boolean }>("POST", "/v3/kv/range", {
      key: encode(from),
      range_end: encode("/registry0"),
      limit: PAGE_SIZE,
    });
    for (const { key, value } of page.kvs) entries.push({ key: decode(key), value: decode(value) });
    hasMore = Boolean(page.more);
  }
  return entries;
}

export async function multiplyTeams(labState: string, etcdPort: number, factor: number): Promise<void> {
  const etcd = openApi(labState, etcdPort, "etcd");
  const originals = (await readAll(etcd)).filter(({ key }) => key !== renamed(key, 1));
  for (let copy = 1; copy < factor; copy++) {
    const puts = originals.map(({ key, value }) => ({
      requestPut: { key: encode(renamed(key, copy)), value: encode(renamed(value, copy)) },
    }));
    while (puts.length > 0) await etcd.json("POST", "/v3/kv/txn", { success: puts.splice(0, PAGE_SIZE) });
  }
  etcd.close();
}
