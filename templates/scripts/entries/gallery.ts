// A gallery: a wall of pictures, which needs no script of its own.

import { startPage } from "../shell/page";
import "../features/gallery/wall.css";
import "../features/gallery/gallery.css";

startPage(() => {});
