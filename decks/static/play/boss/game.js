export { drawBoard } from "./board.js";
export { decisionOf, isHalfMade } from "./decisions.js";
export { Position } from "./position.js";
