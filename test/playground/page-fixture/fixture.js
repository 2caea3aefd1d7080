// The smallest system that uses each part of the playground's page.
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;
const { HandlebarsApplicationMixin } = foundry.applications.api;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, initial: 10 });
    return { hp: new SchemaField({ value: points(), max: points() }), notes: new HTMLField() };
  }
}

class HeroSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["fixture"], position: { width: 420 }, form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/fixture/templates/hero.hbs" } };
  static TABS = { primary: { tabs: [{ id: "gear" }, { id: "notes" }], initial: "gear", labelPrefix: "FIXTURE.tabs" } };

  async _prepareContext(options) {
    const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
    return {
      ...(await super._prepareContext(options)),
      items: this.actor.items.contents.sort((a, b) => a.sort - b.sort),
      notes: await enrichHTML(this.actor.system.notes, { secrets: this.actor.isOwner }),
    };
  }
}

class GearSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2) {
  static PARTS = { body: { template: "systems/fixture/templates/gear.hbs" } };
}

Hooks.once("init", () => {
  foundry.documents.collections.Items.registerSheet("fixture", GearSheet, { makeDefault: true });
  CONFIG.TextEditor.enrichers.push({
    pattern: /@Say\[([\w.]+)]/g,
    enricher: ([, key]) => Object.assign(document.createElement("em"), { textContent: game.i18n.localize(key) }),
  });
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.statusEffects = [{ id: "weary", name: "Weary", img: "icons/svg/sleep.svg", showIcon: 2 }];
  foundry.documents.collections.Actors.registerSheet("fixture", HeroSheet, { makeDefault: true });
  game.settings.register("fixture", "gritty", {
    name: "Gritty",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
});

Hooks.on("hotbarDrop", (_bar, { uuid }, slot) => {
  const command = `ui.notifications.info((await fromUuid("${uuid}")).name)`;
  Macro.create({ name: "Use", type: "script", command }).then((macro) => game.user.assignHotbarMacro(macro, slot));
  return false;
});
