import { isElement } from "../dom.ts";

type Field = HTMLElement & { name: string; value: string; type?: string; checked?: boolean; readOnly?: boolean };

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  if (type === "JSON") return JSON.parse(value);
  if (type === undefined || type === "String") return value;
  throw new Error(`The playground does not implement data-dtype="${type}".`);
}

function read(field: Field): unknown {
  const { dtype } = field.dataset;
  if (isElement(field, "select") && field.multiple) {
    return [...field.selectedOptions].map((option) => cast(option.value, dtype));
  }
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  return cast(field.value, dtype ?? (field.type === "number" || field.type === "range" ? "Number" : undefined));
}

/** Foundry looks a name up as a property of `form.elements`, where `item` and `length` are taken, and then throws. */
function fieldsAt(form: HTMLFormElement, name: string): Field[] {
  const found = Reflect.get(form.elements, name) as Field | RadioNodeList;
  const isList = Object.prototype.toString.call(found) === "[object RadioNodeList]";
  const fields = (isList ? [...(found as RadioNodeList)] : [found]) as Field[];
  if (!fields[0]?.dataset) throw new TypeError(`Cannot read properties of undefined (reading 'dtype'): "${name}"`);
  return fields;
}

/** A form's values with their types, by input name. Inputs that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const fields = ([...form.elements] as Field[]).filter(
      (field) =>
        field.name &&
        !field.matches("button, fieldset, output") &&
        (disabled || !field.matches(":disabled")) &&
        (readonly || !field.readOnly),
    );
    for (const name of new Set(fields.map((field) => field.name))) {
      const named = fieldsAt(form, name).filter((field) => disabled || !field.matches(":disabled"));
      const checked = named.find((field) => field.checked);
      if (named.every((field) => field.type === "radio")) this.object[name] = checked ? read(checked) : null;
      else this.object[name] = named.length > 1 ? named.map(read) : named.map(read)[0];
      const value = this.object[name];
      // So `get` and `getAll` give inputs that share a name as one string, where a plain FormData gives each.
      this.set(name, Array.isArray(value) ? JSON.stringify(value) : String(value));
    }
  }
}
