// The two lines that say when the server is out of reach, or could not do something.
const offline = document.getElementById("offline");
const trouble = document.getElementById("trouble");
const ANY_TROUBLE = trouble.textContent;
const cutOff = new Set();

/** Sending and listening each find out for themselves. */
export function showOffline(who, isOffline) {
  if (isOffline) cutOff.add(who);
  else cutOff.delete(who);
  offline.hidden = !cutOff.size;
}

export function showTrouble(shown, reason) {
  trouble.textContent = reason || ANY_TROUBLE;
  trouble.hidden = !shown;
}
