// Calico's selector language: `role == 'db' && !has(canary) || tier in {'a', 'b'}`.
import { type Labels, meets } from "./labels.ts";
import { every, not, some, type Truth } from "./truth.ts";

const TOKEN = /'[^']*'|"[^"]*"|&&|\|\||[=!]=|[\w./-]+|\S/g;
const MAX_NESTING = 50;
const COMPARISONS = new Map<string, (value: string, operand: string) => boolean>([
  ["contains", (value, operand) => value.includes(operand)],
  ["startswith", (value, operand) => value.startsWith(operand)],
  ["endswith", (value, operand) => value.endsWith(operand)],
]);

class Evaluator {
  readonly #tokens: string[];
  readonly #labels: Labels;
  #position = 0;
  #isValid = true;

  constructor(selector: string, labels: Labels) {
    this.#tokens = selector.match(TOKEN) ?? [];
    this.#labels = labels;
  }

  evaluate(): Truth {
    const truth = this.#tokens.length === 0 || this.#alternatives(0);
    return this.#isValid && this.#position === this.#tokens.length
      ? truth
      : { turnsOn: "a selector that cannot be read" };
  }

  #next(): string {
    return this.#tokens[this.#position++] ?? "";
  }

  #accept(token: string): boolean {
    const isNext = this.#tokens[this.#position] === token;
    if (isNext) this.#position++;
    return isNext;
  }

  #expect(token: string): void {
    if (!this.#accept(token)) this.#isValid = false;
  }

  #separated<Item>(separator: string, read: () => Item): Item[] {
    const items = [read()];
    while (this.#isValid && this.#accept(separator)) items.push(read());
    return items;
  }

  #alternatives(depth: number): Truth {
    return some(this.#separated("||", () => every(this.#separated("&&", () => this.#term(depth)))));
  }

  #term(depth: number): Truth {
    if (depth > MAX_NESTING) return (this.#isValid = false);
    if (this.#accept("!")) return not(this.#term(depth + 1));
    const word = this.#accept("(") ? undefined : this.#next();
    if (word !== undefined && !this.#accept("(")) return this.#comparison(word);
    const truth = word === undefined ? this.#alternatives(depth + 1) : this.#call(word);
    this.#expect(")");
    return truth;
  }

  /** `global()` picks what has no namespace, so never a pod. */
  #call(name: string): Truth {
    if (name === "has") return meets(this.#labels, { key: this.#next(), operator: "Exists", values: [] });
    if (name !== "all" && name !== "global") this.#isValid = false;
    return name === "all";
  }

  #comparison(key: string): Truth {
    const word = this.#next();
    const operator = ["not", "starts", "ends"].includes(word) ? word + this.#next() : word;
    if (["==", "!=", "in", "notin"].includes(operator)) {
      const values = operator.endsWith("=") ? [this.#text()] : this.#set();
      return meets(this.#labels, { key, operator: ["==", "in"].includes(operator) ? "In" : "NotIn", values });
    }
    const compare = COMPARISONS.get(operator);
    if (!compare) return (this.#isValid = false);
    const operand = this.#text();
    const { known, rest = false } = this.#labels;
    return Object.hasOwn(known, key) ? compare(known[key] ?? "", operand) : rest;
  }

  #text(): string {
    const token = this.#next();
    if (!/^['"]./s.test(token)) this.#isValid = false;
    return token.slice(1, -1);
  }

  #set(): string[] {
    this.#expect("{");
    const values = this.#separated(",", () => (this.#tokens[this.#position] === "}" ? [] : [this.#text()]));
    this.#expect("}");
    return values.flat();
  }
}

/** An empty selector selects everything. */
export function calicoSelects(selector: string, labels: Labels): Truth {
  return new Evaluator(selector, labels).evaluate();
}
