declare const brand: unique symbol;

/** A file's serialised content, which has been through the redactor. The bundle's writer takes nothing else. */
export type RedactedText = string & { readonly [brand]: true };

/** For text that is rendered from redacted data alone, such as describe text and `SUMMARY.md`. */
export function derived(text: string): RedactedText {
  return text as RedactedText;
}
