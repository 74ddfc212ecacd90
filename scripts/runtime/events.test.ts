import { Emitter } from "./events";

test("an event goes once to each who listened when it was emitted", () => {
  const emitter = new Emitter<number>();
  const heard: string[] = [];
  const late = (event: number) => heard.push(`late ${event}`);
  const once = (event: number) => {
    heard.push(`once ${event}`);
    emitter.unsubscribe(once);
    emitter.subscribe(late);
    emitter.subscribe(late);
  };
  emitter.subscribe(once);
  emitter.emit(1);
  emitter.emit(2);
  expect(heard).toEqual(["once 1", "late 2"]);
});
