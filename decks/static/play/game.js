// The page's own game, from <slug>/game.js: how it is drawn, and how its decisions are asked.

import { byId } from "./dom.js";

export const { Position, decisionOf, drawBoard, isHalfMade } = await import(byId("table").dataset.game);
