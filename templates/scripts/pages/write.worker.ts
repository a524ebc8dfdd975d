// The editor's workers. Each is named for the service that it gives.

import { compiler } from "../write/cpp/compiler";
import { machine } from "../write/cpp/machine";
import { interpreter } from "../write/python/interpreter";
import type { Service } from "../write/workers/remote";
import { serve } from "../write/workers/serve";

const SERVICES: Record<string, Service> = { interpreter, compiler, machine };

serve(SERVICES[self.name]);
