import { hasText, tr } from "../host/i18n.ts";

export const findText = (key: string): string | undefined => (hasText(key) ? tr(key) : undefined);
