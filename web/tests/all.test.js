// A browser is slow to start, so all tests share one process.

import "./checker.js";
import "./editors.js";
import "./games.js";
import "./help.js";
import "./judge.js";
import "./keeping.js";
import "./layout.js";
import "./links.js";
import "./looks.js";
import "./programs.js";
import "./review.js";
import "./site.js";
import "./slips.js";
import "./states.js";
import "./welcome.js";
