// Bots, standing orders and other phones may move the game on while the cover is shown.
import { watch } from "../condotta/watch.js";

const cover = document.querySelector(".cover");
const stop = watch(cover.dataset.base, (revision) => revision > Number(cover.dataset.revision) && location.reload());

// A reload would cancel the tap that takes the seat.
cover.addEventListener("submit", stop);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
