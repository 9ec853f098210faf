import { Document, isScalar, visit } from "yaml";
import { type Manifest, roleManifests, type RoleOptions } from "./roles.ts";

const LONGEST_INLINE_LIST = 80;

function renderManifest({ comment, object }: Manifest): string {
  // kubectl reads YAML 1.1, in which a namespace named `no` or `on` needs quotes.
  const document = new Document(object, { version: "1.1", aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar) && list.items.join(", ").length <= LONGEST_INLINE_LIST;
    },
  });
  const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return `---\n${comment.map((line) => `# ${line}\n`).join("")}${text}`;
}

/** YAML for `kubectl apply -f -`. */
export function renderRoles(options: RoleOptions): string {
  return roleManifests(options).map(renderManifest).join("");
}
