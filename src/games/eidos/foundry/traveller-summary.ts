import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import type { MemberSummary } from "../../../features/party/foundry/member-view.ts";
import { t } from "../../../foundry/words.ts";
import { situationOf } from "../rules/traveller.ts";
import { isImmobile, woundsOf } from "../rules/wounds.ts";

/** A traveller on the party sheet: how and where they travel, and only the wounds that they have. */
export function travellerSummary(member: ActorSnapshot): MemberSummary | undefined {
  if (member.type !== "traveller") return undefined;
  const { travel, eido } = situationOf(member);
  return {
    line: `${t(`travel.way.${travel}`)} · ${t(`travel.place.${eido}`)}`,
    warnings: isImmobile(woundsOf(member)) ? [t("traveller.immobile")] : [],
    hidesEmptyResources: true,
  };
}
