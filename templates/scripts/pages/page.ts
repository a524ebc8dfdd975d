// Any page that has no script of its own.

import { startPage } from "../lib/page";
import { keepSectionAcrossLanguages } from "../lib/sections";

startPage(keepSectionAcrossLanguages);
