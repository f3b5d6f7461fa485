// Ranks the places of the site: first those that the query names, then those that hold its words.
import MiniSearch from "minisearch";
import { WORD, alike, fold, formsOf, wordsOf } from "./words";

/** A document of the index that stecq_site/outputs/search.py writes. All of it is plain text. */
export interface Place {
  location: string;
  title: string;
  within: string;
  text: string;
  /** What this place defines or records. Of places that share a name, the earlier comes first. */
  names?: string[];
  boost?: number;
}

export interface Found {
  place: Place;
  /** Some of its text, in pieces. Every second piece is a word of the query. */
  excerpt: string[];
}

const MOST_WORDS = 12;
const PHRASE_BOOST = 4;
const LETTERS_BEFORE = 50;
const LETTERS_AFTER = 150;

export class Finder {
  readonly #names: { place: Place; words: string[] }[];
  readonly #text = new MiniSearch({ fields: ["title", "text", "names"], tokenize: wordsOf, processTerm: formsOf });

  constructor(private readonly places: Place[]) {
    this.#names = places.flatMap((place) => (place.names ?? []).map((name) => ({ place, words: wordsOf(name) })));
    this.#text.addAll(places.map(({ title, text, names }, id) => ({ id, title, text, names: names?.join(" ") })));
  }

  find(query: string, most: number): { count: number; found: Found[] } {
    const words = wordsOf(query);
    if (!words.length) return { count: 0, found: [] };
    const sought = words.slice(0, MOST_WORDS);
    const places = [...new Set([...this.#named(words), ...this.#holding(sought)])];
    return { count: places.length, found: places.slice(0, most).map((place) => ({ place, excerpt: excerpt(place.text, sought) })) };
  }

  /** The nearest spelling wins, so that "dealers" is the dealer before it is the deal. */
  #named(query: string[]): Place[] {
    return this.#names
      .filter(({ words }) => words.length === query.length && words.every((word, at) => alike(word, query[at] ?? "")))
      .map(({ place, words }) => ({ place, apart: lettersApart(words.join(" "), query.join(" ")) }))
      .sort((one, other) => one.apart - other.apart)
      .map(({ place }) => place);
  }

  /** The last word may be half typed. A misspelling is allowed for only when nothing else is found. */
  #holding(words: string[]): Place[] {
    const search = (fuzzy: number) => this.#text.search({
      combineWith: "AND",
      queries: words.map((word, at) => ({
        combineWith: "OR" as const,
        queries: formsOf(word),
        prefix: (form: string) => form === word && at === words.length - 1,
      })),
    }, { fuzzy, processTerm: (form) => form, boost: { title: 3, names: 3 } });
    const exact = search(0);
    const phrase = words.join(" ");
    return (exact.length ? exact : search(0.2))
      .flatMap(({ id, score }) => {
        const place = this.places[id as number];
        if (!place) return [];
        const together = words.length > 1 && wordsOf(`${place.title} ${place.text}`).join(" ").includes(phrase);
        return { place, score: score * (place.boost ?? 1) * (together ? PHRASE_BOOST : 1) };
      })
      .sort((one, other) => other.score - one.score)
      .map(({ place }) => place);
  }
}

/** How many letters the two have after their common beginning. */
function lettersApart(one: string, other: string): number {
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  return one.length + other.length - 2 * shared;
}

function excerpt(text: string, words: string[]): string[] {
  const hits = [...text.matchAll(WORD)].filter(([word]) => words.some((sought) => alike(fold(word), sought)));
  const first = hits[0]?.index ?? 0;
  const start = first < LETTERS_AFTER - LETTERS_BEFORE ? 0 : text.lastIndexOf(" ", first - LETTERS_BEFORE) + 1;
  const space = text.indexOf(" ", start + LETTERS_BEFORE + LETTERS_AFTER);
  const end = space < 0 ? text.length : space;
  const pieces = [];
  let at = start;
  for (const { 0: word, index = 0 } of hits) {
    if (index >= end) break;
    pieces.push(text.slice(at, index), word);
    at = index + word.length;
  }
  pieces.push(text.slice(at, end) + (end < text.length ? "…" : ""));
  if (start) pieces[0] = `…${pieces[0]}`;
  return pieces;
}
