// Home: a square that adds itself up.

import { addUpOnTap } from "../home/showpiece";
import { find } from "../lib/dom";
import { startPage } from "../lib/page";
import "../gallery/wall.css";
import "../prose/boxes.css";
import "../prose/math.css";
import "../home/home.css";

startPage(() => addUpOnTap(find("#showpiece")));
