// The detector for lib/files.ts. Its models weigh a megabyte, so it is a script of its own.

import { detect } from "jschardet";
import { hand } from "../lib/data";

hand("DETECT_ENCODING", detect);
