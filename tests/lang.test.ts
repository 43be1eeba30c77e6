import { expect, it } from "vitest";

import { compareKeys, textKeyFaults } from "../scripts/build/text-keys/index.ts";
import { strings } from "./support/reader.ts";

const keys = Object.keys(strings.en);
const placeholders = (pattern) => [...new Set([...pattern.matchAll(/\{\+?(\w+)/g)].map(([, name]) => name))].sort();
const pluralForms = (pattern) => [...pattern.matchAll(/\{\w+\|([^}]*)\}/g)].map(([, forms]) => forms.split("|").length);

it("fills the same placeholders in both languages", () => {
  expect(keys.filter((key) => String(placeholders(strings.ru[key])) !== String(placeholders(strings.en[key])))).toEqual(
    [],
  );
});

it("gives a plural three forms in Russian and two in English", () => {
  const wrong = (language, forms) => keys.filter((key) => pluralForms(strings[language][key]).some((n) => n !== forms));
  expect([...wrong("ru", 3), ...wrong("en", 2)]).toEqual([]);
});

it("leaves no English sentence in the Russian strings", () => {
  const words = (key) => strings.ru[key].replace(/\{[^}]*\}/g, "");
  expect(keys.filter((key) => /[a-z]{3,} [a-z]{3,} [a-z]{3,}/.test(words(key)) && !/[а-яё]/i.test(words(key)))).toEqual(
    [],
  );
});

it("keeps to the books’ Russian terms", () => {
  expect(keys.filter((key) => /характеристик|увеч/i.test(strings.ru[key]))).toEqual([]);
});

it("has a string for every key in use, and no other", () => {
  expect(textKeyFaults()).toEqual([]);
});

it("names each missing and unused key, and lets a retired one stay", () => {
  const files = new Map(["a.used", "a.spare", "b.known", "b.gone"].map((key) => [key, "lang/a.yaml"]));
  files.set("a.old", "lang/retired.yaml");
  const references = ["a.used", "a.absent", "b.*", "c.*"].map((key) => ({ key, where: "x.ts:1", required: true }));
  expect(compareKeys(files, references, new Set(["known"]))).toEqual([
    "Missing: a.absent, used by x.ts:1",
    "Missing: c.*, used by x.ts:1",
    "Unused: a.spare, in lang/a.yaml",
    "Unused: b.gone, in lang/a.yaml",
  ]);
});
