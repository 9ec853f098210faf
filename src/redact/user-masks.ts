import type { RedactOptions } from "./content.ts";
import { throughBase64, throughEscapes } from "./patterns/encodings.ts";
import { escapedPattern } from "./patterns/sieve.ts";
import type { Detector } from "./span.ts";

/** Finds what the user named, of any length, also escaped, percent-encoded or inside base64. */
export function userMasks({ maskTexts = [], maskPatterns = [] }: RedactOptions): Detector {
  const spellings = maskTexts.filter(Boolean).flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]);
  const patterns = [
    ...[...new Set(spellings)].map((text) => new RegExp(escapedPattern(text), "gi")),
    ...maskPatterns.map(({ source, flags }) => new RegExp(source, `${flags.replace(/[gmy]/g, "")}gm`)),
  ];
  if (patterns.length === 0) return () => [];
  const find: Detector = (text) =>
    patterns.flatMap((pattern) =>
      Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
        start: index,
        end: index + found.length,
        rule: "user",
      })).filter(({ start, end }) => end > start),
    );
  return (text) => [...find(text), ...throughEscapes(text, find), ...throughBase64(text, find)];
}
