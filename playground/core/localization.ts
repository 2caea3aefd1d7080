import type { Data, Manifest } from "../protocol";
import type { DataModel } from "./data/data-model";
import { game } from "./game";
import { expandObject, getProperty, mergeObject } from "./objects";

export interface Package {
  root: string;
  manifest: Manifest;
}

const CORE_ENGLISH = {
  CHAT: {
    RollPublic: "Public Roll",
    RollPrivate: "Private GM Roll",
    RollBlind: "Blind GM Roll",
    RollSelf: "Self Roll",
    InCharacter: "In Character",
  },
  EFFECT: { StatusDead: "Dead" },
};

export class Localization {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};

  /** Gives a model's own fields the labels and hints under its prefixes. Foundry also does nested fields. */
  static localizeDataModel(model: typeof DataModel): void {
    for (const prefix of model.LOCALIZATION_PREFIXES) {
      for (const [name, field] of Object.entries(model.schema.fields)) {
        for (const part of ["label", "hint"]) {
          const text = game.i18n.#find(`${prefix}.FIELDS.${name}.${part}`);
          if (text) Object.assign(field, { [part]: text });
        }
      }
    }
  }

  async load(lang: string, packages: Package[], fetchJson: (path: string) => Promise<unknown>): Promise<void> {
    async function read(code: string): Promise<Data> {
      const all = expandObject(code === "en" ? CORE_ENGLISH : {});
      for (const { root, manifest } of packages) {
        for (const file of manifest.languages ?? []) {
          if (file.lang === code) mergeObject(all, (await fetchJson(`${root}/${file.path}`)) as Data);
        }
      }
      return all;
    }
    this.lang = lang;
    this.translations = await read(lang);
    this._fallback = lang === "en" ? {} : await read("en");
  }

  #find(key: string, fallback = true): string | undefined {
    const own = getProperty(this.translations, key);
    const text = typeof own !== "string" && fallback ? getProperty(this._fallback, key) : own;
    return typeof text === "string" ? text : undefined;
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string): string {
    return this.#find(key) ?? key;
  }

  /** A slot with no value reads "undefined", and nothing is escaped. */
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, slot: string) => String(data[slot]));
  }

  getListFormatter(options: Pick<Intl.ListFormatOptions, "style" | "type"> = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style: "long", type: "conjunction", ...options });
  }
}
