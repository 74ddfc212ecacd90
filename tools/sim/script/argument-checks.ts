import { requireWithin, scriptClass } from "./script-classes";
import { DECLARED_CLASSES, type Parameter, TYPINGS } from "./typings";

type Test = (value: unknown) => boolean;

const hasNumbers =
  (...keys: string[]): Test =>
  (value) =>
    typeof value === "object" && keys.every((key) => Number.isFinite((value as Record<string, unknown>)[key]));

const SIMPLE_TESTS: Record<string, Test> = {
  number: Number.isFinite,
  string: (value) => typeof value === "string",
  boolean: (value) => typeof value === "boolean",
  Vector2: hasNumbers("x", "y"),
  VectorXZ: hasNumbers("x", "z"),
  Vector3: hasNumbers("x", "y", "z"),
  DimensionLocation: hasNumbers("x", "y", "z"),
};

export function isEnumValue(enumName: string, value: unknown): boolean {
  return Object.values(TYPINGS["@minecraft/server"].enums[enumName] ?? {}).includes(value as string);
}

function testFor(type: string): Test {
  if (/[(<]/.test(type)) return () => true;
  if (type.includes("|")) {
    const tests = type.split("|").flatMap((option) => (option.trim() ? [testFor(option.trim())] : []));
    return (value) => tests.some((test) => test(value));
  }
  if (type.endsWith("[]")) {
    const test = testFor(type.slice(0, -2));
    return (value) => Array.isArray(value) && value.every((item) => item !== undefined && item !== null && test(item));
  }
  if (type in TYPINGS["@minecraft/server"].enums) return (value) => isEnumValue(type, value);
  if (DECLARED_CLASSES.has(type)) {
    const expected = scriptClass(type);
    return (value) => value instanceof expected;
  }
  return (
    SIMPLE_TESTS[type] ?? (type === "T" ? (value) => typeof value === "string" : (value) => typeof value === "object")
  );
}

/** Refuses arguments of the wrong number, type or range, as the engine's bindings do. */
export function argumentCheck(label: string, parameters: readonly Parameter[]): (args: readonly unknown[]) => void {
  const tests = parameters.map(({ type }) => (type.startsWith("minecraft") ? () => true : testFor(type)));
  const required = parameters.filter(({ optional }) => !optional).length;
  return (args) => {
    if (args.length < required || args.length > parameters.length) {
      const expected = `${required}-${parameters.length}`;
      throw new TypeError(`Incorrect number of arguments to ${label}. Expected ${expected}, received ${args.length}.`);
    }
    for (let index = 0; index < args.length; index++) {
      const { name, type, optional, bounds } = parameters[index] as Parameter;
      const value = args[index];
      const isMissing = value === undefined || value === null;
      if (isMissing ? !optional : !tests[index]?.(value)) {
        throw new TypeError(`Native type conversion failed: '${name}' of ${label} must be ${type} (numbers finite).`);
      }
      if (bounds && typeof value === "number") requireWithin(`'${name}' of ${label}`, value, bounds[0], bounds[1]);
    }
  };
}
