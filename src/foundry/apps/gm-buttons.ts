import { warnOnRefusal } from "../notify.ts";
import { t } from "../words.ts";
import { startHarm } from "../roll/start-harm.ts";

function button(label: string, action: () => Promise<unknown>): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  element.addEventListener("click", () => void warnOnRefusal(action));
  return element;
}

function addRow(directory: HTMLElement, ...buttons: HTMLButtonElement[]): void {
  directory.querySelector(".tirada-gm-buttons")?.remove();
  const row = Object.assign(document.createElement("div"), { className: "tirada tirada-gm-buttons" });
  row.append(...buttons);
  (directory.querySelector(".directory-footer") ?? directory).append(row);
}

async function homebrew(name: "import" | "export"): Promise<void> {
  const { openHomebrew } = await import("../../homebrew/foundry/import/open-homebrew.ts");
  await openHomebrew(name);
}

export function addActorButtons(directory: HTMLElement): void {
  addRow(
    directory,
    button(t("request.start"), async () => (await import("../../features/skill-checks/foundry/request-roll.ts")).requestRoll({ dialog: true })),
    button(t("harm.start"), () => startHarm({ dialog: true })),
    button(t("clock.makeParty"), async () => (await import("../../features/party/foundry/create-party.ts")).createParty()),
  );
}

export function addItemButtons(directory: HTMLElement): void {
  addRow(
    directory,
    button(t("share.import"), () => homebrew("import")),
    button(t("share.export"), () => homebrew("export")),
  );
}
