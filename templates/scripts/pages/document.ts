// A lesson or a tutorial.

import { startPage } from "../lib/page";
import { keepSectionAcrossLanguages } from "../lib/sections";

startPage(keepSectionAcrossLanguages);
