// Home: a square that adds itself up.

import { addUpOnTap } from "../features/home/showpiece";
import { find } from "../lib/dom";
import { startPage } from "../shell/page";
import "../features/gallery/wall.css";
import "../features/prose/boxes.css";
import "../features/prose/math.css";
import "../features/home/home.css";

startPage(() => addUpOnTap(find("#showpiece")));
