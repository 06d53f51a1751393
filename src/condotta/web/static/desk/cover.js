// Bots, standing orders and other phones may move the game on while the cover is shown.
import { reload } from "../condotta/taps.js";
import { watch } from "../game/watch.js";

const { base, revision } = document.querySelector(".cover").dataset;

watch(base, (latest) => latest > Number(revision) && reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
