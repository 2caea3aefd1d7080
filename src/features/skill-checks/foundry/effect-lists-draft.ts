import { inWords, t } from "../../../foundry/words.ts";
import { refuse } from "../../../engine/rules-error.ts";
import {
  DEEDS,
  entryLabel,
  usualLists,
  type EffectLists,
  type ListEntry,
  type ListName,
} from "../rules/effect-lists.ts";

export const LIST_NAMES = Object.keys(DEEDS) as ListName[];

/** Every check's card keeps a copy of its lists. */
export const MOST_CHARACTERS = 200;

/** An entry as typed. Shipped words that are left alone are not stored, so each player still reads their own language. */
export function typedEntry(list: ListName, id: string, words: string, deed: string): ListEntry {
  const text = words.trim();
  const does = DEEDS[list].find((each) => each === deed);
  const shipped = text !== "" && text === inWords(entryLabel({ id }));
  return { id, ...(!shipped && { text }), ...(does && { does }) };
}

/** The lists that differ from the shipped ones, or else the reason why they cannot be saved. */
export function listsToStore(draft: EffectLists): Partial<EffectLists> {
  for (const name of LIST_NAMES) {
    const list = t(`effectLists.list.${name}`);
    const words = draft[name].map((entry) => inWords(entryLabel(entry)));
    if (!words.length) refuse("effectLists.empty", { list });
    if (words.includes("")) refuse("effectLists.blank", { list, number: words.indexOf("") + 1 });
    const twice = words.find((each, index) => words.indexOf(each) !== index);
    if (twice) refuse("effectLists.twice", { list, words: twice });
  }
  const edited = LIST_NAMES.filter((name) => JSON.stringify(draft[name]) !== JSON.stringify(usualLists[name]));
  return Object.fromEntries(edited.map((name) => [name, draft[name]]));
}
