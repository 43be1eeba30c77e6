import { CONTAINER, type ContainerData, containerFields } from "../../../engine/container.ts";
import { migrated } from "./models.ts";
import { schemaOf } from "./schema.ts";

export class ContainerModel extends foundry.abstract.TypeDataModel<
  Record<never, never>,
  Actor.Implementation,
  ContainerData
> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return schemaOf(containerFields.shape);
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrated(CONTAINER, source));
  }
}
