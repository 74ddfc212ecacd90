import type { Binding } from "../script/install-bindings";
import { BLOCK_BINDINGS } from "./block";
import { componentBinding } from "./component";
import { CONTAINER_BINDINGS } from "./container";
import { dimensionBinding } from "./dimension";
import { ENTITY_BINDINGS } from "./entity";
import { ENTITY_COMPONENT_BINDINGS } from "./entity-components";
import { FORM_BINDINGS } from "./forms";
import { ITEM_BINDINGS } from "./item-stack";
import { MARKER_BINDINGS } from "./markers";
import { PLAYER_BINDINGS } from "./player";
import { SCREEN_BINDINGS } from "./player-screen";
import { SCOREBOARD_BINDINGS } from "./scoreboard";
import { STRUCTURE_BINDINGS } from "./structures";
import { SYSTEM_BINDINGS } from "./system";
import { tickingAreaBinding } from "./ticking-areas";
import { TYPE_BINDINGS } from "./type-registries";
import { VOLUME_BINDINGS } from "./volumes";
import { WORLD_BINDINGS } from "./world";

export const ALL_BINDINGS: readonly Binding[] = [
  [componentBinding, dimensionBinding, tickingAreaBinding],
  BLOCK_BINDINGS,
  CONTAINER_BINDINGS,
  ENTITY_BINDINGS,
  ENTITY_COMPONENT_BINDINGS,
  FORM_BINDINGS,
  ITEM_BINDINGS,
  MARKER_BINDINGS,
  PLAYER_BINDINGS,
  SCOREBOARD_BINDINGS,
  SCREEN_BINDINGS,
  STRUCTURE_BINDINGS,
  SYSTEM_BINDINGS,
  TYPE_BINDINGS,
  VOLUME_BINDINGS,
  WORLD_BINDINGS,
].flat();
