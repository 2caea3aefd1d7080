import { inWords, t } from "../words.ts";
import { mayChoose, type Ask, type Chooser, type Seat } from "../../engine/card/ask.ts";
import type { World } from "../../engine/world.ts";

export interface AskView {
  key: string;
  style: Ask["style"];
  folded: boolean;
  prompt: string;
  /** Who is being waited for, unless that is the viewer alone. */
  waiting: string;
  /** `field` is the hint of the text box that comes before that button. With `all`, a block's button also presses it. */
  offers: { id: string; label: string; barred: string; field: string; all?: boolean }[];
  /** Each reason why a button is off, once. */
  reasons: string[];
}

export function chooserName(chooser: Chooser): string {
  return chooser === "gm" ? t("card.gm") : chooser.name;
}

/** An open choice as one user sees it: with buttons only for what is theirs to choose. */
export function askView(ask: Ask, seat: Seat, world: World): AskView | undefined {
  const lost = (by: Chooser): string =>
    by === "gm" || world.actor(by.uuid) ? "" : t("refusal.gone", { name: by.name });
  const all = ask.offers(world);
  const offers = all
    .filter((offer) => mayChoose(seat, offer.by ?? ask.by))
    .map(({ id, label, barred, by }, index, { length }) => ({
      id,
      label: inWords(label),
      barred: lost(by ?? ask.by) || inWords(barred ?? ""),
      // In a list of options, the text box belongs to the last. In a row of buttons, it belongs to the first.
      field: index === (ask.style === "options" ? length - 1 : 0) ? inWords(ask.field ?? "") : "",
    }));
  // An ask with nothing on offer is not shown, so that the card does not seem to wait for anyone.
  if ((!offers.length && ask.optional) || (!all.length && !lost(ask.by))) return undefined;
  const mine = offers.some(({ barred }) => !barred) && (!seat.gm || ask.by === "gm");
  // A roll button with no prompt names its roller, so a "waiting for" line would only repeat it.
  const named = ask.prompt === "" && offers.length > 0 && all.some(({ roll }) => roll);
  return {
    key: ask.key,
    style: ask.style,
    folded: ask.folded === true,
    prompt: offers.length ? inWords(ask.prompt) : "",
    waiting: ask.optional || mine || named ? "" : t("card.waiting", { name: ask.waitsFor ?? chooserName(ask.by) }),
    offers,
    reasons: [...new Set([lost(ask.by), ...offers.map(({ barred }) => barred)])].filter(Boolean),
  };
}
