// The engine names seats A and B. Someone who plays just one of them reads "You" and "Opponent".

const SECOND_VERB = / and (defeat|lose|move|shuffle)s\b/;

// Gives the seat that the sentence starts with, if any, the word for it, and the rest.
export function reworded({ seats, you }, text) {
  const seatOf = (letter) => seats.findIndex((seat) => seat.letter === letter);
  const [, letter, owns, rest] = text.match(/^([AB])('s(?= )|(?= [a-z]))(.*)$/s) ?? [];
  const seat = letter ? seatOf(letter) : null;
  if (you === null) return { seat, who: letter ?? "", rest: letter ? owns + rest : text };
  if (!letter) return { seat, who: "", rest: text.replace(/ for ([AB])\.$/, (_, one) => (seatOf(one) === you ? " for you." : " for the opponent.")) };
  if (seat !== you) return { seat, who: owns ? "Opponent’s" : "Opponent", rest };
  if (owns) return { seat, who: "Your", rest };
  return { seat, who: "You", rest: rest.replace(/^( \w+)s\b/, "$1").replace(SECOND_VERB, " and $1") };
}

export function inPerson(position, text) {
  const { who, rest } = reworded(position, text);
  return who + rest;
}
