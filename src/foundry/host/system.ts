export const SYSTEM_ID = "doomed-world";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** `icon` is a key of icons.yaml, or `gi:` and a picture's name. */
const iconName = (icon: string): string => icon.replace("gi:", "");

/** The picture for an icon, as documents and statuses store it. */
export const iconPath = (icon: string): string => `systems/${SYSTEM_ID}/icons/${iconName(icon)}.svg`;

export const itemPicture = (type: string): string => iconPath(`item.${type}`);

export const glyphPath = (icon: string): string => `systems/${SYSTEM_ID}/icons/mask/${iconName(icon)}.svg`;

/** Marks a write as the system's own, so that its hooks do not take it for an edit by hand. */
export const OWN_WRITE: object = { doomedWorld: true };

export const isOwnWrite = (options: object): boolean => "doomedWorld" in options;
