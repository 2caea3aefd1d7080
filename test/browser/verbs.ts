export const button = (within, name) => within.getByRole("button", { name });

/** Runs an expression in a tab, with `api` and `actor(tokenName)` at hand. */
export function run(seat, expression) {
  return seat.page.evaluate(`(async () => {
    const { api } = game.system;
    const actor = (name) => canvas.tokens.placeables.find((token) => token.name === name).actor;
    const result = await (${expression});
    return result?.documentName ? result.id : result;
  })()`);
}

export const valueOf = (seat, token, resource = "hp") =>
  run(seat, `actor(${JSON.stringify(token)}).system.resources.${resource}.value`);

/** An actor's sheet, in front. One that is open already is not drawn again. */
export async function sheetOf(seat, actor) {
  const id = await seat.page.evaluate((name) => {
    const shown = Object.values(game.actors.getName(name)?.apps ?? {}).find((app) => app === app.document?.sheet);
    if (!shown?.rendered || !document.contains(shown.element)) return undefined;
    shown.bringToFront();
    return shown.id;
  }, actor);
  return id ? seat.page.locator(`[id="${id}"]`) : seat.openSheet(actor);
}

/** Presses a move on a sheet, and gives its roll dialog. */
export async function rollFromSheet(seat, actor, move) {
  const sheet = await sheetOf(seat, actor);
  await seat.press(
    sheet
      .locator("[data-action^=roll], [data-action=check]")
      .filter({ hasText: move })
      .or(sheet.locator(`[data-action^=roll][aria-label*="${move}"]`))
      .first(),
  );
  return seat.window();
}
