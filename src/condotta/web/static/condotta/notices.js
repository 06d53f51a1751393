// The two lines that say when the server is out of reach, or could not do something.
const offline = document.getElementById("offline");
const error = document.getElementById("server-error");
const USUAL_ERROR = error.textContent;
const cutOff = new Set();

/** Sending and listening each find out for themselves. */
export function showOffline(who, isOffline) {
  if (isOffline) cutOff.add(who);
  else cutOff.delete(who);
  offline.hidden = !cutOff.size;
}

export function showError(shown, reason) {
  error.textContent = reason || USUAL_ERROR;
  error.hidden = !shown;
}
