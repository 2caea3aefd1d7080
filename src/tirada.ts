import "./rules/shipped.ts";
import { api } from "./api/api.ts";
import { CARD_TEMPLATE, TiradaChatMessage } from "./apps/card/card-message.ts";
import { watchLiveCards } from "./apps/card/live-cards.ts";
import { registerGmButtons } from "./apps/register-gm-buttons.ts";
import { registerHotbar } from "./apps/hotbar.ts";
import { registerKeyboard } from "./apps/keyboard.ts";
import { registerLinks } from "./apps/links/register-links.ts";
import { registerMenus } from "./apps/settings/register-menus.ts";
import { registerSheets } from "./apps/sheets/register-sheets.ts";
import { registerShippedText } from "./apps/shipped-text.ts";
import { registerTables } from "./apps/tables.ts";
import { startWaitingPanel } from "./apps/waiting/start-waiting.ts";
import { registerWelcome } from "./apps/welcome/register-welcome.ts";
import { announceCardEvents } from "./chat/card-events.ts";
import { startReferee } from "./chat/send.ts";
import { registerInitiative } from "./data/initiative.ts";
import { openWorld } from "./data/migrations/open-world.ts";
import { registerData, registerTokenData } from "./data/register-data.ts";
import { shownText } from "./data/shown-text.ts";
import { nameNoticesWith } from "./foundry/notify.ts";
import { registerWorldRulesets } from "./data/world-rulesets.ts";
import { MoveRoll } from "./dice/move-roll.ts";
import { listRulesetChoices, registerDiceSettings, registerSettings } from "./foundry/settings.ts";
import { CheckRoll } from "./dice/check-roll.ts";
import { registerCheckSettings } from "./foundry/check-settings.ts";
import { registerDamageRows } from "./foundry/damage-rows.ts";
import { registerSelfTest } from "./self-test/register-self-test.ts";

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  Object.assign(CONFIG.ChatMessage, { documentClass: TiradaChatMessage });
  CONFIG.Dice.rolls.push(MoveRoll, CheckRoll);
  nameNoticesWith(shownText);
  registerData();
  registerSettings();
  registerWorldRulesets();
  registerCheckSettings();
  registerDamageRows();
  registerTables();
  registerWelcome();
  registerMenus();
  registerSelfTest();
  registerInitiative();
  registerLinks();
  registerSheets();
  registerHotbar();
  registerKeyboard();
  registerShippedText();
  registerGmButtons();
  void foundry.applications.handlebars.loadTemplates([CARD_TEMPLATE]);
});

Hooks.once("setup", () => {
  listRulesetChoices();
  registerDiceSettings();
  registerTokenData();
});

Hooks.once("ready", () =>
  openWorld(() => {
    announceCardEvents();
    startReferee();
    watchLiveCards();
    startWaitingPanel();
  }),
);
