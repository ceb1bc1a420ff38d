// A card's present state in words, for the large view and for screen readers.

const FIELDS = { damage: "Damage", defense: "Defense", corpse_value: "Corpse Value", yield: "Yield", keywords: "Keywords", traits: "Traits" };

export function inWords(value) {
  if (value === null || typeof value !== "object") return String(value ?? "none");
  const parts = Array.isArray(value) ? value : Object.entries(value).map(([name, count]) => (count > 1 ? `${count} ${name}` : name));
  return parts.join(", ") || "none";
}

export const counters = (card) => Object.entries(card.counters ?? {}).filter(([, count]) => count);

export function facts(position, card) {
  const behind = position.behind(card).length;
  const nameOf = (id) => position.card(id)?.name;
  return [
    card.exhausted && "Exhausted",
    card.marked_damage && `${card.marked_damage} damage marked`,
    ...counters(card).map(([name, count]) => `${count} ${name} counter${count > 1 ? "s" : ""}`),
    ...Object.entries(card.printed ?? {}).map(([field, printed]) => `${FIELDS[field] ?? field} now ${inWords(card[field])} (printed ${inWords(printed)})`),
    ...(card.effects ?? []),
    behind && `Front of a Swarm of ${behind + 1}`,
    card.behind != null && `In a Swarm behind ${nameOf(card.behind)}`,
    card.attached_to != null && `Attached to ${nameOf(card.attached_to)}`,
    ...position.attachedTo(card).map(({ name }) => `Carries ${name}`),
    card.new && "New this turn",
    card.attacked && "Has attacked",
    card.defended && "Has defended",
    card.food_only && "Food only",
    card.mark && `Marked ${card.mark}`,
    card.value != null && `Worth ${card.value}`,
    position.view.players.some(({ aliens }) => aliens[0]?.id === card.id) && "Next in the Alien sequence",
    position.zone(card.id) === "used_aliens" && "Used",
    card.token && "Token",
  ].filter(Boolean);
}
