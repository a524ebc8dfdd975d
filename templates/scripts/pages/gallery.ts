// A gallery: a wall of pictures, which needs no script of its own.

import { startPage } from "../lib/page";
import "../gallery/wall.css";
import "../gallery/gallery.css";

startPage(() => {});
