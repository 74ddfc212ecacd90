export interface ObjectiveData {
  displayName: string;
  /** By participant key: `entity:ID` or `name:TEXT`. */
  scores: Record<string, number>;
}

export interface Objective {
  readonly apiClass: "ScoreboardObjective";
  readonly id: string;
  readonly data: ObjectiveData;
}

export interface Participant {
  readonly apiClass: "ScoreboardIdentity";
  readonly key: string;
}
