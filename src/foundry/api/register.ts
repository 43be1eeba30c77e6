import { api } from "./api.ts";

export function register(): void {
  Object.assign(game.system, { api });
}
