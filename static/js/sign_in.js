// Trades the token in a personal link's fragment for a cookie, and leaves it out of the browser's history.
const form = document.getElementById("sign-in");
form.elements.token.value = location.hash.slice(1);
history.replaceState(null, "", location.pathname);
form.submit();
