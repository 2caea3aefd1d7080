/**
 * The name to give a field in markup. A form has a property for each of its fields, so a field called `hidden` or
 * `elements` hides the form's own, and Foundry throws on reading one called `item` or `length`. `name` is left alone,
 * as all of Foundry's sheets have a field of that name.
 */
export function fieldName(name: string): string {
  const taken = name in HTMLFormElement.prototype || name in HTMLFormControlsCollection.prototype || /^\d+$/.test(name);
  return taken && name !== "name" ? `field-${name}` : name;
}
