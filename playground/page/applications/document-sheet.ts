import { CONST, expandObject, game, getProperty, mergeObject } from "../../core/boot.ts";
import type { Document } from "../../core/boot.ts";
import { h, isElement } from "../dom.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { Configuration, Context, HeaderControl, Options, RenderOptions } from "./options.ts";

type Data = Record<string, unknown>;

async function submit(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: { updateData?: Data } = {},
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

/** Asks for a path, where Foundry would open its file picker. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!isElement(target, "img") || !path) throw new Error("editImage needs an <img> with data-edit.");
  if (!this.isEditable) return;
  const input = h("input", {
    type: "text",
    name: "src",
    value: String(getProperty(this.document._source, path) ?? ""),
  });
  const content = h("div", {}, h("label", {}, "Path of the image", input));
  const answer = (await DialogV2.input({ window: { title: "Choose an image" }, content })) as Data | null;
  if (answer) await this.document.update({ [path]: answer.src });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submit, submitOnChange: false, closeOnSubmit: false },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${String(type)}`;
    return `${game.i18n.has(key) ? game.i18n.localize(key) : documentName}: ${String(name)}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  /** A package's compendiums are locked, so nothing in them can be edited. */
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  override _initializeApplicationOptions(options: Options): Configuration {
    if (!options.document) throw new Error(`${this.constructor.name} needs a document among its options.`);
    const uuid = (options.document as Document).uuid.replaceAll(".", "-");
    return { ...super._initializeApplicationOptions(options), uniqueId: `${this.constructor.name}-${uuid}` };
  }

  override *_headerControlsButtons(): Generator<HeaderControl> {
    const levels: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    for (const control of super._headerControlsButtons()) {
      const level = typeof control.ownership === "string" ? levels[control.ownership] : control.ownership;
      if (level === undefined || this.document.testUserPermission(game.user, level)) yield control;
    }
  }

  override _canRender(_options: RenderOptions): false | void {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: game.user };
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const field of this.form?.elements ?? []) {
      if (this.window.content?.contains(field) ?? true) field.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: object): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData ?? {});
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}
