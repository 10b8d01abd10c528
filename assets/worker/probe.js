// Tells the page that the files for offline use were published. See offline.js.

postMessage("published");
close();
