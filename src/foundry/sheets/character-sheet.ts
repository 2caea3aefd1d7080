import { snapshotOf } from "../data/snapshot-of.ts";
import { warnOnRefusal } from "../notify.ts";
import { t } from "../words.ts";
import type { Bond } from "../../features/bonds/rules/bonds.ts";
import { say } from "../../engine/text.ts";
import { ACTOR_PARTIALS, setResource, TiradaActorSheet } from "./actor-sheet.ts";
import { characterView } from "./character-view.ts";
import { confirm } from "../confirm.ts";
import { spellbookEdits } from "./load-edits.ts";
import { editList, setShown } from "./shown-values.ts";
import { partsOf, type Action } from "./tirada-sheet.ts";

function editBonds(actor: Actor.Implementation, edit: (bonds: Bond[]) => Bond[]): Promise<unknown> {
  return editList(actor, "system.bonds", edit);
}

export class CharacterSheet extends TiradaActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 760, height: 780 } };
  static override PARTS = partsOf("character", "spellbook", "actions", ...ACTOR_PARTIALS);

  protected override view(): Promise<object> {
    return characterView(this.document);
  }

  protected override actions(): Record<string, Action<Actor.Implementation>> {
    return {
      ...super.actions(),
      setResource: (actor, { dataset }) => setResource(actor, dataset.id ?? "", "value", Number(dataset.value)),
      filledIn: (actor) => setShown(actor, { "flags.tirada.filledIn": true }),
      toggleDomain: async (actor, { dataset }) => (await spellbookEdits()).toggleDomain(actor, dataset.id ?? ""),
      async resetMarks(actor) {
        if (!(await confirm(t("sheet.reset"), say("sheet.askReset", { name: actor.name })))) return;
        const marks = Object.keys(snapshotOf(actor).system.marks ?? {}).map(
          (mark) => [`system.marks.${mark}`, false] as const,
        );
        await setShown(actor, Object.fromEntries(marks));
      },
      addBond: (actor) => editBonds(actor, (bonds) => [...bonds, { id: foundry.utils.randomID(), with: "", text: "" }]),
      async deleteBond(actor, { dataset }) {
        const name = snapshotOf(actor).system.bonds.find(({ id }) => id === dataset.id)?.text;
        if (name && !(await confirm(t("sheet.delete"), say("sheet.askDelete", { name })))) return;
        await editBonds(actor, (bonds) => bonds.filter(({ id }) => id !== dataset.id));
      },
    };
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const { document: actor } = this;
    if (item.type !== "spell" || item.parent?.uuid === actor.uuid) return super._onDropItem(event, item);
    // The drop does not wait, as a GM may be asked a question.
    if (this.isEditable) void warnOnRefusal(async () => (await spellbookEdits()).copySpell(actor, item));
    return null;
  }

  protected override async save(path: string, value: unknown): Promise<unknown> {
    if (path === "system.ruleset")
      return (await import("./switch-ruleset.ts")).switchRuleset(this.document, String(value));
    if (path === "domain") return (await spellbookEdits()).addDomain(this.document, String(value));
    const [root, id, part, tick] = path.split(".");
    if (value && (tick === "read" || tick === "memorised")) {
      const { mayTick } = await spellbookEdits();
      if (!(await mayTick(this.document, tick))) return undefined;
    }
    if (root !== "bonds") return super.save(path, value);
    const change = part === "text" ? { text: String(value), key: "" } : { with: String(value) };
    return editBonds(this.document, (bonds) => bonds.map((bond) => (bond.id === id ? { ...bond, ...change } : bond)));
  }
}
