import type { Data, DocumentName } from "../../protocol";
import { CONFIG } from "../config";
import { DataModel } from "../data/data-model";
import { BooleanField, NumberField } from "../data/fields";
import { game } from "../game";
import { deepClone, getProperty, isPlain, setProperty } from "../objects";
import { deprecatedMember, isV14 } from "../release";
import type { Actor } from "./actor";
import { Document, type DocumentContext } from "./document";

/** A change in v14's shape, whichever version stored it. */
export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

/** In the order of v13's numeric modes. */
const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const UNITS = ["seconds", "rounds", "turns"];

function inV14Shape({ mode = 2, ...change }: Data): EffectChange {
  const type = String(change.type ?? CHANGE_TYPES[Number(mode)]);
  const priority = change.priority ?? 10 * CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type);
  return { key: "", value: "", phase: "initial", ...change, type, priority } as EffectChange;
}

function combine(type: string, old: unknown, value: unknown): unknown {
  if (type === "override") return value;
  if (typeof old === "string" && type === "add") return old + String(value);
  if (typeof old === "boolean") return type === "add" || type === "upgrade" ? old || value : old && value;
  if (typeof value !== "number") return old;
  const number = Number(old ?? 0);
  const results: Record<string, number> = {
    add: number + value,
    subtract: number - value,
    multiply: number * value,
    upgrade: Math.max(number, value),
    downgrade: Math.min(number, value),
  };
  return results[type] ?? old;
}

/** Changes an actor's prepared value, and gives the new one. A value that has a field is cleaned by it. */
export function applyChange(actor: Actor, { key, type, value }: EffectChange): unknown {
  const old = getProperty(actor, key);
  const model = key.startsWith("system.") && actor.system instanceof DataModel ? actor.system : undefined;
  const field = model?.schema.getField(key.replace("system.", ""));
  const isNumber = field instanceof NumberField || typeof old === "number";
  const isFlag = field instanceof BooleanField || typeof old === "boolean";
  const result = combine(type, old, isNumber ? Number(value) || 0 : isFlag ? String(value) === "true" : value);
  const cleaned = field ? field.clean(result) : result;
  setProperty(actor, key, cleaned);
  return cleaned;
}

export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;

  /** v14 takes v13's shape. A world that v14 saved is read on v13 too, so that one playground world serves both. */
  static override migrateData(source: Data): Data {
    const system = isPlain(source.system) ? source.system : {};
    if (!isV14()) {
      if (Array.isArray(system.changes) && !source.changes) {
        source.changes = (system.changes as EffectChange[]).map(({ key, type, value }) =>
          type === "subtract"
            ? { key, mode: 2, value: -Number(value) }
            : { key, mode: CHANGE_TYPES.indexOf(type), value },
        );
      }
      return source;
    }
    const changes = source.changes ?? system.changes;
    if (Array.isArray(changes)) source.system = { ...system, changes: changes.map(inV14Shape) };
    delete source.changes;
    const duration = isPlain(source.duration) ? source.duration : {};
    const units = UNITS.find((each) => typeof duration[each] === "number");
    if (units) source.duration = { value: duration[units], units };
    return source;
  }

  /** The harsher reading on v14: `showIcon` is left at its default unless the status gives one. */
  static async fromStatusEffect(statusId: string, context: DocumentContext = {}): Promise<ActiveEffect> {
    const status = isV14()
      ? (Reflect.get(CONFIG.statusEffects, statusId) as (typeof CONFIG.statusEffects)[number] | undefined)
      : CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, name, statuses = [], ...rest } = deepClone(status);
    const data = { ...rest, name: game.i18n.localize(name), statuses: [...new Set([id, ...statuses])] };
    return new this.implementation(data, context) as ActiveEffect;
  }

  get isSuppressed(): boolean {
    return isV14() && this.duration.expired === true;
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary(): boolean {
    if (isV14()) return typeof this.duration.value === "number";
    return this.statuses.size > 0 || UNITS.some((units) => Number(this.duration[units]) > 0);
  }
  get target(): Document | null {
    if (this.parent?.documentName === "Actor") return this.parent;
    return this.transfer ? (this.parent?.parent ?? null) : this.parent;
  }
  get _changes(): EffectChange[] {
    return ((getProperty(this._source, isV14() ? "system.changes" : "changes") ?? []) as Data[]).map(inV14Shape);
  }

  override _initialize(): void {
    super._initialize();
    this.statuses = new Set(this.statuses);
    if (!isV14()) return;
    const changes = ((this.system as Data).changes ??= []) as EffectChange[];
    Reflect.set(this, "changes", changes);
    for (const change of changes) {
      deprecatedMember(change, "EffectChange#mode", "its type", () => CHANGE_TYPES.indexOf(change.type));
    }
  }
}
