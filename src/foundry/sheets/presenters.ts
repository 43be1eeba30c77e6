import { d20Presenter } from "./d20/presenter.ts";
import { d100Presenter } from "./d100/presenter.ts";
import type { Presenter } from "./presenter.ts";

export const presenterOf = ({ id }: { id: string }): Presenter => (id === "d100" ? d100Presenter : d20Presenter);
