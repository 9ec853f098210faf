// The JSON that `diff -o json` prints. docs/diff.schema.json is generated from it.
import * as z from "zod";
import { reportSchema } from "../diagnose/report-schema.ts";

export const SECTIONS = [
  "findings",
  "versions",
  "controllers",
  "objects",
  "dns",
  "network",
  "webhooks",
  "apiservices",
  "crds",
] as const;

const sideSchema = reportSchema.pick({
  collectedAt: true,
  partial: true,
  cluster: true,
  namespaces: true,
  verdict: true,
});

const fieldSchema = z.object({
  path: z.string(),
  before: z.string().optional().describe("Absent where the field was not set. A list has one item a line"),
  after: z.string().optional(),
});

const changeSchema = z.object({
  section: z.enum(SECTIONS).describe("The list may grow"),
  subject: z.string().describe("Kind/namespace/name for an object; the cause and its subject for a finding"),
  change: z.enum(["added", "removed", "changed"]),
  note: z.string().optional().describe("A finding's title, or why an object is not ready. It is not compared"),
  fields: z.array(fieldSchema).describe("Empty unless changed"),
});

const unknownSchema = z.object({
  side: z.enum(["before", "after"]).describe("The bundle that could not see it"),
  what: z.string().describe("A resource name, or a word such as logs or version"),
  subjects: z.array(z.string()).describe("What only the other bundle holds, and so may or may not have changed"),
});

export const diffSchema = z.object({
  schemaVersion: z.literal(1),
  before: sideSchema,
  after: sideSchema,
  changes: z.array(changeSchema),
  unknown: z.array(unknownSchema),
});

export type Diff = z.infer<typeof diffSchema>;
export type Change = z.infer<typeof changeSchema>;
export type FieldChange = z.infer<typeof fieldSchema>;
export type Unknown = z.infer<typeof unknownSchema>;
export type Section = Change["section"];
