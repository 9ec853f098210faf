import { ageOf, textAt } from "../../kube/describe/values.ts";
import { type KubeObject, listAt, numberAt, stringAt, timeAt } from "../../kube/objects.ts";

export const NONE = "<none>";
export const UNKNOWN = "<unknown>";

export interface Column {
  name: string;
  cell(object: KubeObject, now: number): string | number | boolean | null;
  /** Shown only with `-o wide`. */
  isWide?: boolean;
  /** Whether an outline holds what the cell needs. Otherwise its cell is unknown, and not zero or none. */
  fitsOutline?(outline: KubeObject): boolean;
}

export function column(name: string, cell: Column["cell"]): Column {
  return { name, cell };
}

export function text(name: string, path: string, fallback = ""): Column {
  return {
    ...column(name, (object) => textAt(object, path) || fallback),
    fitsOutline: (outline) => textAt(outline, path) !== "",
  };
}

export function count(name: string, path: string): Column {
  return { ...text(name, path), cell: (object) => numberAt(object, path) ?? 0 };
}

export function length(name: string, path: string): Column {
  return column(name, (object) => listAt(object, path).length);
}

export function wide(...columns: Column[]): Column[] {
  return columns.map((narrow) => ({ ...narrow, isWide: true }));
}

/** For a column that an outline can fill if it has a `spec`. */
export function outlined(plain: Column): Column {
  return { ...plain, fitsOutline: ({ spec }) => spec !== undefined };
}

/** One field of every item of a list. */
export function pluck(object: unknown, listPath: string, path: string): string[] {
  return listAt(object, listPath).map((item) => textAt(item, path));
}

export const NAME: Column = { ...column("Name", (object) => object.metadata.name), fitsOutline: () => true };
export const AGE: Column = {
  ...column("Age", (object, now) => ageOf(timeAt(object, "metadata.creationTimestamp"), now)),
  fitsOutline: () => true,
};
export const CREATED_AT = column("Created At", (object) => stringAt(object, "metadata.creationTimestamp"));
