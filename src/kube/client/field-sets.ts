// The lists of owned fields in `managedFields` are a third of a list's bytes, and over half of the time to parse it.

const KEY = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
/** A deeper set is left in, which only costs time. */
const DEPTH = 14;

function mapOfMaps(depth: number): string {
  return depth === 0 ? String.raw`\{\}` : String.raw`\{(?:${KEY}:${mapOfMaps(depth - 1)},?)*\}`;
}

/** Inside a string its quotes would be escaped, so this matches nothing but the field. */
const FIELD_SET = new RegExp(`("fieldsType":"FieldsV1"),"fieldsV1":${mapOfMaps(DEPTH)}`, "g");

export function withoutFieldSets(json: string): string {
  return json.replace(FIELD_SET, "$1");
}
