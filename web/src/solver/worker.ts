/** The worker of a first visit, which only searches and so is small. */

import { searchOperations } from "./search.ts";
import { serve } from "./serve.ts";

serve(searchOperations);
