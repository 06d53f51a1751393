// Drafts come first: the map lights up the choice that they restore.
import "./drafts.js";
import "./sending.js";
import "./choices.js";
import "./rows.js";
import "./panzoom.js";
import "./tabs.js";
import "./live.js";
