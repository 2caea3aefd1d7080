/** A module's rule set with one of everything, for a character to switch to. */
export const SMALL_HEIST = {
  id: "heist",
  text: { en: { name: "Heist", "attribute-cool": "Cool", "resource-heat": "Heat", "state-seen": "Seen" } },
  attributes: ["cool"],
  attributeRange: [0, 5],
  scales: [],
  resources: [{ id: "heat", start: 1, max: 4 }],
  states: [{ id: "seen", stacks: true }],
  moves: [{ id: "heist.case", text: { en: { name: "Case the joint" } }, adds: ["cool"], bands: {} }],
};
