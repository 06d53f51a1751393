// Previews listen for drafts that are restored, and the map lights up the choice in them.
import "./previews.js";
import "./drafts.js";
import "./sending.js";
import "./choices.js";
import "./rows.js";
import "../condotta/panzoom.js";
import "./tabs.js";
import "./live.js";
