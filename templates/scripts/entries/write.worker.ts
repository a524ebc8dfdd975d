// The editor's workers. Each is named for the service that it gives.

import { compiler } from "../judge/cpp/compiler";
import { machine } from "../judge/cpp/machine";
import { interpreter } from "../judge/python/interpreter";
import type { Service } from "../judge/workers/remote";
import { serve } from "../judge/workers/serve";

const SERVICES: Record<string, Service> = { interpreter, compiler, machine };

serve(SERVICES[self.name]);
