// Words as search compares them: without case or accents, and by their stems.
import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as french } from "@orama/stemmers/french";
import { stemmer as russian } from "@orama/stemmers/russian";

export const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const PLAIN: Record<string, string> = { ѣ: "е", і: "и", œ: "oe", æ: "ae", й: "й" };
const known = new Map<string, string[]>();

/** Lower case, without accents. The Russian й is a letter of its own, and stays. */
export function fold(word: string): string {
  return word.normalize("NFC").toLowerCase().replace(/[^ -~]/gu, (letter) => PLAIN[letter] ?? letter.normalize("NFD").replace(/\p{M}/gu, ""));
}

export function wordsOf(text: string): string[] {
  return (text.replace(/['’]s\b/g, "").match(WORD) ?? []).map(fold);
}

/** A folded word and its stems. Nothing tells English from French, so a Latin word has both. */
export function formsOf(word: string): string[] {
  let forms = known.get(word);
  if (!forms) {
    const stems = /\p{Script=Cyrillic}/u.test(word) ? [russian(word)] : [english(word), french(word)];
    known.set(word, (forms = [...new Set([word, ...stems])]));
  }
  return forms;
}

/** The word itself counts as a stem, because the stemmer cuts Лунева to лунев, and Лунев to лун. */
export function alike(one: string, other: string): boolean {
  return formsOf(one).some((form) => formsOf(other).includes(form));
}
