// Opens the seat as soon as the game starts: until then, nothing else moves a seat's revision.
import { watch } from "../game/watch.js";

const { base, revision } = document.querySelector(".lobby").dataset;

watch(base, (latest) => latest > Number(revision) && location.assign(base));
