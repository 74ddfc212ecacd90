import type { Scope } from "../scope";
import type { ArcadeService } from "./arcade";
import type { ClockService } from "./clock";
import type { CompassesService } from "./compasses";
import type { DeedsService } from "./deeds";
import type { ElevatorService } from "./elevator";
import type { ExitService } from "./exit";
import type { HintsService } from "./hints";
import type { JourneyService } from "./journey";
import type { PacksService } from "./packs";
import type { ProtectionService } from "./protection";
import type { ShadeService } from "./shade";
import type { StormService } from "./storm";
import type { WallsService } from "./walls";

/** What features offer one another. */
export interface ServiceTypes {
  arcade: ArcadeService;
  clock: ClockService;
  compasses: CompassesService;
  deeds: DeedsService;
  elevator: ElevatorService;
  exit: ExitService;
  hints: HintsService;
  journey: JourneyService;
  packs: PacksService;
  protection: ProtectionService;
  shade: ShadeService;
  storm: StormService;
  walls: WallsService;
}

/** A service is missing when its feature has not started or has failed, and its users must cope with that. */
export class Services {
  private readonly provided: Partial<ServiceTypes> = {};
  private readonly waiting: { readonly name: keyof ServiceTypes; readonly notify: () => void }[] = [];

  provide<Name extends keyof ServiceTypes>(scope: Scope, name: Name, service: ServiceTypes[Name]): void {
    this.provided[name] = service;
    scope.onClose(() => (this.provided[name] = undefined));
    for (const waiter of this.waiting) if (waiter.name === name) waiter.notify();
  }

  find<Name extends keyof ServiceTypes>(name: Name): ServiceTypes[Name] | undefined {
    return this.provided[name];
  }

  /** Calls back once the service is there, whichever feature starts first. */
  whenProvided<Name extends keyof ServiceTypes>(
    scope: Scope,
    name: Name,
    use: (service: ServiceTypes[Name]) => void,
  ): void {
    const notify = (): void => {
      const service = this.find(name);
      if (service && scope.isOpen) scope.run(() => use(service));
    };
    this.waiting.push({ name, notify });
    notify();
  }
}
