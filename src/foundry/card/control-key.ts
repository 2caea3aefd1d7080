/** Names a button, text box or fold on a card, so that the same one can be found after the card is redrawn. */
export function controlKey(control: HTMLElement): string {
  const ask = control.closest("[data-ask]");
  const block = control.closest<HTMLElement>(".block")?.dataset.block;
  const { tirada, option, decision, fold } = control.dataset;
  return [control.localName, block, ask?.getAttribute("data-ask"), tirada, option, decision, fold].join();
}
