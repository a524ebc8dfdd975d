// Any page that has no script of its own.

import { startPage } from "../shell/page";

startPage(() => {});
