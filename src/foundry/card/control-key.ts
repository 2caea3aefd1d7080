/** Names a button, text box or fold on a card, so that the same one can be found after the card is redrawn. */
export function controlKey(control: HTMLElement): string {
  const ask = control.closest("[data-ask]") ?? control.nextElementSibling?.closest("[data-ask]");
  const { tirada, option, decision } = control.dataset;
  return [control.localName, ask?.getAttribute("data-ask"), tirada, option, decision].join();
}
