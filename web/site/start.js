// The site's one entry point. With two, WebKit runs the second without waiting for a module that
// both import and that is still at its top-level `await`, and the page never starts.

import "./main.js";
import "./offline.js";
