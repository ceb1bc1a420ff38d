import { AbilityEditor } from "../draft/editor-abilities.js";

const vocabulary = JSON.parse(document.getElementById("vocabulary").textContent);
new AbilityEditor(document.getElementById("abilities"), document.getElementById("id_abilities"), vocabulary);
