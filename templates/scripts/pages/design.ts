// "Be the magician": make a plan on the board.

import { Magician } from "../design/magician";
import { onArrival } from "../lib/address";
import { startPage } from "../lib/page";

startPage(() => {
  const magician = new Magician();
  onArrival(() => magician.arrive());
});
